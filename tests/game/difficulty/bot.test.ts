import { expect, test } from 'vitest';
import { Bot } from '../../../src/game/difficulty/bot';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { playOut } from '../../../src/game/difficulty/go';
import { afterPractice } from '../../../src/game/difficulty/skill';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { DOWN, LEFT, NONE, RIGHT } from '../../../src/game/geometry';
import { finish } from '../../../src/game/work';
import { level } from '../../support/mazes';
import { CORRIDOR } from './orderings';

const chase = (...lines) => level('rules: classic', ...lines);
const keyFor = (state) =>
  new Bot(state.board).chooseKey(state, { reactionMs: 0, sight: 8, slips: 0 }, { random: 1 });

test('a bot does not take a near pellet that would strand it', () => {
  expect(keyFor(startGame(level('#.P___.#')))).toBe(LEFT);
  expect(keyFor(startGame(chase('#.<P____.#')))).toBe(RIGHT);
});

test('a bot walks to a far pellet along a one-way corridor', () => {
  const maze = chase(`P${'>'.repeat(18)}.`);
  expect(finish(estimateDifficulty(maze, 1, 20))).toMatchObject({ wins: 20, hardness: 0 });
});

test('a stranded bot gives up, and its games count as lost', () => {
  const maze = chase('#.<P>.#');
  expect(keyFor(playMoves(startGame(maze), 'L'))).toBe(NONE);
  expect(finish(estimateDifficulty(maze, 1, 5))).toMatchObject({ wins: 0, grade: 'brutal' });
});

test('any player can play a game, and one who never eats is stopped', () => {
  const [keen, idle] = [startGame(level('#P...#')), startGame(level('#P...#'))];
  expect(finish(playOut(keen, () => RIGHT))).toBe(3);
  finish(playOut(idle, () => NONE));
  expect([keen.status, idle.status]).toEqual(['won', 'playing']);
});

test.each([
  ['fetches a key for a lock', ['#K____P____@..#']],
  ['keeps its key for the lock that matters', ['#_@PK_______@.#']],
  ['works a switch', ['#!____P____=..#']],
  ['works a switch twice', ['#.+__P__=.#', '#####!#####']],
  ['leaves by the way out', ['#W___________P..#']],
  ['takes a portal', ['#P__1#1__.#']],
  ['crosses cracked floor last', ['#.______P_/_.#']],
  ['goes round ice that would carry it past', ['P_~~~_', '###~#_', '###.__']],
  ['tiptoes round a sleeper', ['P________.', '_########_', '_########_', '_###Z####_']],
])('a bot %s', (_, lines) => {
  expect(finish(estimateDifficulty(chase(...lines), 1, 20)).wins).toBeGreaterThanOrEqual(18);
});

test('a time limit that bots cannot meet makes a maze brutal', () => {
  const gradeWith = (limit) =>
    finish(estimateDifficulty(chase(`timeLimitMs: ${limit}`, '#P________W#'), 1, 20)).grade;
  expect([gradeWith(5000), gradeWith(500)]).toEqual(['easy', 'brutal']);
});

test('a bot that was caught fetches first the pellet that it missed', () => {
  const bot = new Bot(startGame(CORRIDOR).board);
  const skill = { reactionMs: 200, sight: 8, slips: 0 };
  function tryOnce() {
    const [state, chance] = [startGame(CORRIDOR), { random: 1 }];
    finish(playOut(state, () => bot.chooseKey(state, skill, chance)));
    bot.loseLife(state);
    return state.status;
  }
  expect([tryOnce(), tryOnce()]).toEqual(['lost', 'won']);
  bot.forget();
  expect(tryOnce()).toBe('lost');
});

test('practice makes a bot quicker, more watchful and surer', () => {
  const { reactionMs, sight, slips } = afterPractice({ reactionMs: 300, sight: 6, slips: 60 });
  expect([reactionMs < 300, sight > 6, slips < 60]).toEqual([true, true, true]);
});

test('a cornered bot runs for a power pellet, unless that would frighten nobody', () => {
  const keyWith = (frightMs) =>
    keyFor(
      startGame(
        chase(
          `frightMs: ${frightMs}`,
          '#G___P_*#',
          '#####_###',
          '#####_###',
          '#####_###',
          '#####.###',
        ),
      ),
    );
  expect([keyWith(6000), keyWith(0)]).toEqual([RIGHT, DOWN]);
});

test('the catch that ends a try is learnt from once, so the next try makes its dash', () => {
  const { runs, wins } = finish(estimateDifficulty(level('#P.G*.#')));
  expect(runs / wins).toBeLessThan(2.5);
});
