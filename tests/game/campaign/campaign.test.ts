import { expect, test } from 'vitest';
import { campaignMazes, LESSONS } from '../../../src/game/campaign/campaign';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { startGame } from '../../../src/game/engine/start';
import { prove } from '../../../src/game/prover/prove';
import { finish, limited } from '../../../src/game/work';
import { levelOf } from '../../support/mazes';

const MAZES = campaignMazes().map(levelOf);

test('there are twelve mazes, each with a lesson', () => {
  expect([MAZES.length, LESSONS.length]).toEqual([12, 12]);
});

test.each(MAZES)('$name can be beaten', (maze) => {
  expect(finish(limited(prove(startGame(maze)), 2e7)).verdict).toBe('beatable');
});

test('difficulty rises, within the noise of the estimate', () => {
  const hardness = MAZES.map((maze) => finish(estimateDifficulty(maze)).hardness);
  expect(hardness.filter((value, at) => value < hardness[at - 1] - 0.04)).toEqual([]);
  expect(hardness[11] - hardness[0]).toBeGreaterThan(0.45);
});
