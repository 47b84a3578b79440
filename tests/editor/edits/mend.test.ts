import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mended } from '../../../src/editor/edits/mend';
import { validate } from '../../../src/game/level/levelMap';
import { rowsOf } from '../../support/editing';
import { anyDraft, draft } from '../../support/mazes';

test('errors are fixed one after another, and notices are left alone', () => {
  expect(rowsOf(mended(draft('#P.#.P#')))).toEqual(['#P._._#']);
});

test('a maze with nowhere to stand cannot be mended', () => {
  expect(mended(draft('#'))).toBeUndefined();
});

test('most drafts can be mended, and are then playable with their words and colour kept', () => {
  const broken = fc.sample(anyDraft, { seed: 1, numRuns: 200 }).filter((it) => !validate(it).level);
  const pairs = broken.map((before) => [before, mended(before)]).filter(([, after]) => after);
  expect(pairs.length).toBeGreaterThan(broken.length * 0.8);
  for (const [{ name, note, colour }, after] of pairs)
    expect(validate(after).level).toMatchObject({ name, note, colour });
});
