import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findingsOf, followProver, searchHarder } from '../../../src/editor/state/findings';
import { jobRunner } from '../../../src/ui/analysis/jobRunner';
import { editing } from '../../support/editing';

const WIN = { verdict: { verdict: 'beatable', timeMs: 260, moves: 'RR', livesLost: 0 } };

function following(row) {
  const jobs = [];
  vi.spyOn(jobRunner, 'start').mockImplementation((_, input, report) => {
    const job = { ...input, report, cancel: vi.fn() };
    jobs.push(job);
    return job.cancel;
  });
  const session = editing(row);
  const stop = followProver(session.store);
  vi.advanceTimersByTime(1);
  return { ...session, jobs, stop, known: () => findingsOf(session.editor()) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an edit starts a new search, and Undo finds the old verdict at once', () => {
  const { editor, stroke, jobs, known } = following('#P..__#');
  jobs[0].report(WIN);
  expect(known()).toEqual(WIN);
  stroke([5, 0]);
  jobs[0].report(WIN);
  expect(known()).toEqual({});
  vi.advanceTimersByTime(1);
  expect(jobs[0].cancel).toHaveBeenCalled();
  expect(jobs[1].draft).toBe(editor().level);
  editor().undo();
  expect(known()).toEqual(WIN);
});

test('searching harder forgets the verdict, and a closed editor hears no more', () => {
  const { editor, jobs, known, stop } = following('#P...__#');
  jobs[0].report({ verdict: { verdict: 'unknown' } });
  searchHarder(editor());
  expect(known()).toEqual({});
  expect(jobs[1].effort).toBeGreaterThan(jobs[0].effort);
  stop();
  jobs[1].report(WIN);
  expect(known()).toEqual({});
});
