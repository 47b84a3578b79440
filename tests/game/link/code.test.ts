import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/state';
import { blankGrid, draftOf } from '../../../src/game/level/draft';
import { readCode, seal, writeCode } from '../../../src/game/link/code';
import { codeFragment, readFragment, textFragment } from '../../../src/game/link/link';
import { DIGITS } from '../../../src/game/link/rangeCoder';
import { tidyMoves } from '../../../src/game/link/runCode';
import { anyDraft, anyLevel, anyMoves, draft } from '../../support/mazes';

const MAZE = {
  kind: 'maze',
  draft: draft('name: Loop', '#######', '#P...G#', '#.###.#', '#..*..#', '#######'),
};
const anyDigits = fc.string({
  unit: fc.constantFrom(...DIGITS.split('')),
  minLength: 1,
  maxLength: 80,
  size: 'max',
});
const plain = ({ name, author, rules, ...grid }) => draftOf(grid, { name, author, rules });

test('any maze, run or pack comes back exactly, in letters and digits', () => {
  const anyShared = fc.oneof(
    anyDraft.map((one) => ({ kind: 'maze', draft: one })),
    fc
      .tuple(anyLevel, anyMoves)
      .map(([level, moves]) => ({ kind: 'run', draft: plain(level), moves })),
    fc
      .array(anyDraft, { minLength: 1, maxLength: 3 })
      .map((drafts) => ({ kind: 'pack', name: drafts[0].name, drafts })),
  );
  fc.assert(
    fc.property(anyShared, (shared) => {
      const code = writeCode(shared);
      expect(code).toMatch(/^[0-9A-Za-z]+$/);
      expect(readCode(code)).toEqual({ ok: true, shared });
    }),
    { seed: 6, numRuns: 600 },
  );
});

test('the largest maze and the longest pack come back', () => {
  const grid = blankGrid(256, 256);
  grid.cells.forEach((_, cell) => (grid.cells[cell] = (Math.imul(cell, cell) >>> 7) % 4));
  const pack = { kind: 'pack', name: '', drafts: [draftOf(grid), ...Array(99).fill(MAZE.draft)] };
  expect(writeCode(readCode(writeCode(pack)).shared)).toBe(writeCode(pack));
  expect(Buffer.from(readCode(writeCode(pack)).shared.drafts[0].cells).equals(grid.cells)).toBe(
    true,
  );
});

test('tidied moves play the same game', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, (level, moves) => {
      const end = (run) => ({ ...playMoves(startGame(level), run), wanted: 0, board: 0 });
      expect(end(tidyMoves(level, moves))).toEqual(end(moves));
    }),
    { seed: 7, numRuns: 400 },
  );
});

test('a cut, altered or padded code is damaged', () => {
  const code = writeCode(MAZE);
  const harmed = Array.from(code).flatMap((char, at) => [
    code.slice(0, at),
    code.slice(at + 1),
    ...Array.from(
      DIGITS.replace(char, ''),
      (other) => code.slice(0, at) + other + code.slice(at + 1),
    ),
  ]);
  harmed.push(...Array.from(DIGITS, (digit) => code + digit));
  expect(new Set(harmed.map((text) => readCode(text).problem?.code))).toEqual(
    new Set(['damaged-link']),
  );
});

test('a later version is named as such', () => {
  expect(readCode(seal('anything', 2)).problem.code).toBe('newer-link');
});

test('noise with a good checksum is refused or read, and never throws', () => {
  fc.assert(
    fc.property(anyDigits, (body) => {
      const read = readCode(seal(body));
      expect(read.ok ? read.shared.kind : read.problem.code).toMatch(
        /^(maze|run|pack|damaged-link|newer-link)$/,
      );
    }),
    { seed: 8, numRuns: 3000 },
  );
});

test.each(['.', ').', '!?', '%22', '%E2%80%9D', '_', ' '])(
  '%s glued to the end is ignored',
  (tail) => {
    expect(readFragment(codeFragment(MAZE) + tail).shared).toEqual(MAZE);
  },
);

test('a text link carries the level text, and says when it is cut mid-character', () => {
  expect(readFragment(textFragment(MAZE.draft)).shared).toEqual(MAZE);
  expect(readFragment('#text=%23P.%2').problem.code).toBe('damaged-link');
});
