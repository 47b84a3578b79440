import { afterEach, expect, test, vi } from 'vitest';
import { inSlices } from '../../../src/ui/analysis/inSlices';

afterEach(() => vi.restoreAllMocks());

/** Four quarters, each of which takes `ms` on a pretend clock. */
function* quarters(ms, done) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  while (done.length < 4) {
    done.push((now += ms));
    yield 0.25;
  }
  return 'result';
}

test('short work is done at once, with no progress to show', async () => {
  const [done, onProgress] = [[], vi.fn()];
  const work = quarters(1, done);
  work.next();
  const promise = inSlices(work, { onProgress });
  expect(done).toHaveLength(4);
  expect(await promise).toBe('result');
  expect(onProgress).not.toHaveBeenCalled();
});

test('long work reports its progress, and stops when told to', async () => {
  const [done, shares, stopper] = [[], [], new AbortController()];
  const work = quarters(100, done);
  work.next();
  const onProgress = (share) => shares.push(share) === 2 && stopper.abort();
  await expect(inSlices(work, { signal: stopper.signal, onProgress })).rejects.toThrow(/abort/i);
  expect([shares, done.length]).toEqual([[0.25, 0.5], 3]);
});
