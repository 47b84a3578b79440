import { expect, test } from 'vitest';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { finish } from '../../../src/game/work';
import { level } from '../../support/mazes';

const maze = (top, ...headers) =>
  level(
    ...headers,
    '###########',
    top,
    '#.###.###.#',
    '#.........#',
    '#.###.###.#',
    '#....P....#',
    '###########',
  );
const estimate = (drawn, seed) => finish(estimateDifficulty(drawn, seed));

test('a maze with no ghosts is easy, and a trap is brutal', () => {
  expect(estimate(maze('#.........#'))).toMatchObject({ grade: 'easy', wins: 250, hardness: 0 });
  const trap = estimate(level('#P G.#'));
  expect(trap).toMatchObject({ grade: 'brutal', wins: 0 });
  expect(trap.deaths.reduce((sum, count) => sum + count)).toBe(250);
  expect(trap.deaths[4]).toBe(0);
});

test('more ghosts, or faster ones, are harder', () => {
  const base = estimate(maze('#G........#', 'ghostStepMs: 260')).hardness;
  expect(estimate(maze('#G...G...G#', 'ghostStepMs: 260')).hardness).toBeGreaterThan(base);
  expect(estimate(maze('#G........#', 'ghostStepMs: 130')).hardness).toBeGreaterThan(base);
});

test('the estimate hardly depends on the seed', () => {
  const results = [1, 2, 3, 4].map((seed) => estimate(maze('#G.......G#'), seed).hardness);
  expect(Math.max(...results) - Math.min(...results)).toBeLessThan(0.1);
});
