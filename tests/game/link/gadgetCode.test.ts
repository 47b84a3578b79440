import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { drawLayout } from '../../../src/game/generator/layout';
import { cellsWith } from '../../../src/game/level/census';
import { blankGrid, draftOf } from '../../../src/game/level/draft';
import { Tile, TILES } from '../../../src/game/level/tiles';
import { readCode } from '../../../src/game/link/code';
import { tidyMoves } from '../../../src/game/link/runCode';
import { writeCode } from '../../../src/game/link/writeCode';
import { anyMoves, draft, level } from '../../support/mazes';

const codeOf = (maze) => writeCode({ kind: 'maze', draft: maze });
const ROOM = draft('rules: puzzle', '#####', '#P W#', '#####');

test.each(TILES)('a maze of nothing but $name comes back', ({ tile }) => {
  const maze = draftOf(blankGrid(5, 3, tile));
  expect(readCode(codeOf(maze)).shared.draft).toEqual(maze);
});

test('118 cells of ice add fewer than 20 characters', () => {
  const recipe = { width: 28, height: 31, ghosts: 4, house: true, tunnels: true };
  const plain = draftOf(drawLayout(recipe, { random: 1 }));
  const cells = plain.cells.slice();
  for (const cell of cellsWith(plain, Tile.pellet).slice(60, 178)) cells[cell] = Tile.ice;
  expect(codeOf({ ...plain, cells }).length - codeOf(plain).length).toBeLessThan(20);
});

test.each([
  ['The second key is a trap. Leave it until the patroller has gone past.', 0.75],
  ['老師說這一關很難，我覺得還好啦！', 2.75],
])('the note %j takes under %d characters for each of its own', (note, most) => {
  expect(codeOf({ ...ROOM, note }).length - codeOf(ROOM).length).toBeLessThan(most * note.length);
});

test('the longest notes come back', () => {
  const maze = { ...ROOM, note: '😀'.repeat(200), winNote: 'x'.repeat(200) };
  expect(readCode(codeOf(maze)).shared.draft).toEqual(maze);
});

const TRICKY = [
  ['P~~~.', '~#~/~', '1~ ~1', 'G ~.W'],
  ['P11.', '!=+2', 'Z2K@', 'U*.W'],
  ['P', '!', '/', '~', '.', 'W'],
];
const RULES = ['rules: puzzle', 'rules: arcade', 'rules: terminal', 'rules: arcade\nclock: turns'];

test.each(RULES)('under %j, a run on ice and through portals is tidied and sent whole', (rules) => {
  for (const rows of TRICKY) {
    const maze = level(rules, 'lives: 9', 'tunnels: on', ...rows);
    const end = (moves) => ({ ...playMoves(startGame(maze), moves), wanted: 0, board: 0 });
    fc.assert(
      fc.property(anyMoves, (moves) => {
        const tidy = tidyMoves(maze, moves);
        expect(end(tidy)).toEqual(end(moves));
        expect(readCode(writeCode({ kind: 'run', draft: maze, moves: tidy })).shared.moves).toBe(
          tidy,
        );
      }),
      { seed: 3, numRuns: 40 },
    );
  }
});

test('by turns, a long straight walk costs next to nothing', () => {
  const maze = draft('rules: puzzle', `P${'.'.repeat(200)}`);
  const run = writeCode({ kind: 'run', draft: maze, moves: 'R'.repeat(200) });
  expect(run.length - codeOf(maze).length).toBeLessThan(8);
});
