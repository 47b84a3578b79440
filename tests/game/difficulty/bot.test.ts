import { expect, test } from 'vitest';
import { Bot } from '../../../src/game/difficulty/bot';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { playGame } from '../../../src/game/difficulty/playGame';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { LEFT, NONE, RIGHT } from '../../../src/game/geometry';
import { finish } from '../../../src/game/work';
import { level } from '../../support/mazes';
import { withoutExits } from '../../support/oneWay';

const keyFor = (state) =>
  new Bot(state.board).chooseKey(state, { reactionMs: 0, sight: 8, slips: 0 }, { random: 1 });

test('a bot does not take a near pellet that would strand it', () => {
  expect(keyFor(startGame(level('#.P___.#')))).toBe(LEFT);
  expect(keyFor(startGame(withoutExits(level('#.P___.#'), [[1, RIGHT]])))).toBe(RIGHT);
});

test('a bot walks to a far pellet along a one-way corridor', () => {
  const backwards = Array.from({ length: 20 }, (_, cell) => [cell, LEFT]);
  const maze = withoutExits(level(`P${'_'.repeat(18)}.`), backwards);
  expect(finish(estimateDifficulty(maze, 1, 20))).toMatchObject({ wins: 20, hardness: 0 });
});

test('a stranded bot gives up, and its games count as lost', () => {
  const maze = withoutExits(level('#._P.#'), [
    [2, RIGHT],
    [4, LEFT],
  ]);
  expect(keyFor(playMoves(startGame(maze), 'L'))).toBe(NONE);
  expect(finish(estimateDifficulty(maze, 1, 5))).toMatchObject({ wins: 0, grade: 'brutal' });
});

test('any player can play a game, and one who never eats is stopped', () => {
  const [keen, idle] = [startGame(level('#P...#')), startGame(level('#P...#'))];
  expect(finish(playGame(keen, () => RIGHT))).toBe(3);
  finish(playGame(idle, () => NONE));
  expect([keen.status, idle.status]).toEqual(['won', 'playing']);
});
