import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevelText } from '../../../src/game/text/read';
import { writeLevelText } from '../../../src/game/text/write';
import { anyDraft, draft } from '../../support/mazes';

test('writing then reading any draft gives the same draft', () => {
  fc.assert(
    fc.property(anyDraft, (original) => {
      expect(readLevelText(writeLevelText(original))).toEqual({
        ok: true,
        draft: original,
        notices: [],
      });
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('a plain Classic maze is written as a bare grid', () => {
  expect(writeLevelText(draft('#####', '#P.G#', '#####'))).toBe('#####\n#P.G#\n#####\n');
});

test('margins and facing openings are stated, so they survive', () => {
  expect(writeLevelText(draft('_P. _', '_____'))).toBe('tunnels: off\n\n_P. _\n_   _\n');
});

test('a first row that spells a word stays a row', () => {
  const original = draft('rules: classic', 'CAGE', '####', '#P.#', '####');
  expect(draft(writeLevelText(original))).toEqual(original);
});
