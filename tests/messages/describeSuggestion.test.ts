import { expect, test } from 'vitest';
import { Tile } from '../../src/game/level/tiles';
import { suggestionOf } from '../../src/game/suggest/edit';
import { describeSuggestion } from '../../src/messages/describeSuggestion';
import { en } from '../../src/messages/en/index';
import { zhHant } from '../../src/messages/zh-Hant/index';
import { draft } from '../support/mazes';

const MAZE = draft('rules: puzzle', 'timeLimitMs: 600', '', 'P_U.*##');
const changing = (tiles, measure) =>
  suggestionOf(
    MAZE,
    new Map(Object.entries(tiles).map(([cell, name]) => [Number(cell), Tile[name]])),
    undefined,
    measure,
  );

test.each([
  [{ 1: 'wall' }, 'Put a wall at row 1, column 2.'],
  [{ 1: 'ice' }, 'Put ice at row 1, column 2.'],
  [{ 5: 'floor' }, 'Remove the wall at row 1, column 6.'],
  [{ 3: 'power' }, 'Make the pellet at row 1, column 4 a power pellet.'],
  [{ 1: 'patroller', 2: 'floor' }, 'Move the patroller from row 1, column 3 to row 1, column 2.'],
  [{ 2: 'pellet', 3: 'patroller' }, 'Move the patroller from row 1, column 3 to row 1, column 4.'],
  [{ 4: 'pellet', 5: 'floor', 6: 'floor' }, 'Open 2 cells of wall and remove 1 power pellet.'],
  [{ 1: 'patroller', 2: 'floor', 3: 'wall' }, 'Wall up 1 cell and change 2 cells.'],
])('cells %j', (tiles, words) => {
  expect(describeSuggestion(en, changing(tiles))).toBe(words);
});

test('a measure follows the change, in either language', () => {
  const harder = changing(
    { 5: 'floor', 6: 'floor' },
    { code: 'hardness', before: 0.3, after: 0.456 },
  );
  expect(describeSuggestion(en, harder)).toBe(
    'Open 2 cells of wall. Difficulty goes from 30 to 46 out of 100.',
  );
  expect(describeSuggestion(zhHant, harder)).toBe('打通 2 格牆。難度從 30 變成 46（滿分 100）。');
});

test('a limit by turns is given in steps', () => {
  const longer = { draft: MAZE, changed: [], change: { code: 'longer-limit' } };
  expect(describeSuggestion(en, longer)).toBe('Beatable with a limit of 5 steps.');
});
