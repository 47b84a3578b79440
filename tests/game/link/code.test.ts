import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { blankGrid, draftOf } from '../../../src/game/level/draft';
import { readCode, readingCode } from '../../../src/game/link/code';
import { DIGITS } from '../../../src/game/link/rangeCoder';
import { tidyMoves } from '../../../src/game/link/runCode';
import { seal } from '../../../src/game/link/seal';
import { writeCode, writingCode } from '../../../src/game/link/writeCode';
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
const plain = ({ name, author, rules, colour, note, winNote, ...grid }) =>
  draftOf(grid, { name, author, rules, colour, note, winNote });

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
      expect(readCode(code).shared).toEqual(shared);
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

test('reading a run also says how it ends', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, (level, moves) => {
      const { status, time, score } = playMoves(startGame(level), moves);
      const { end } = readCode(writeCode({ kind: 'run', draft: level, moves }));
      expect(end).toEqual({ status, time, score });
    }),
    { seed: 9, numRuns: 200 },
  );
});

test.each([
  [{ kind: 'pack', name: '', drafts: Array(40).fill(MAZE.draft) }],
  [{ kind: 'run', draft: MAZE.draft, moves: 'RL'.repeat(20) }],
])('a long job pauses often, in shares that add up to 1 (%#)', (shared) => {
  for (const shares of [[...writingCode(shared)], [...readingCode(writeCode(shared))]]) {
    expect(Math.max(...shares)).toBeLessThanOrEqual(1 / 40);
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1);
  }
});
