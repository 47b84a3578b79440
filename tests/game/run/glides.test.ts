import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../../src/game/engine/start';
import { NONE } from '../../../src/game/geometry';
import { adjacent } from '../../../src/game/level/edges';
import { Run } from '../../../src/game/run/run';
import { anyLevel, anyMoves, level } from '../../support/mazes';

test('a step through a portal is a glide into the one entered', () => {
  const run = new Run(startGame(level('rules: classic', 'P1#1 .')), 'RR');
  run.advanceTo(1);
  expect(run.glides[0]).toMatchObject({ from: 0, portal: 1, cell: 3, start: 0 });
  expect(run.glides[0].end).toBe(run.state.nextMoveAt);
  run.advanceTo(run.state.nextMoveAt + 1);
  expect(run.glides[0]).toMatchObject({ from: 3, portal: NONE, cell: 4 });
});

test('a sleeper that makes a catch is shown awake until the next life', () => {
  const run = new Run(startGame(level('rules: classic', 'lives: 2', '.P Z')), '-'.repeat(20));
  expect(run.glides[1].asleep).toBe(true);
  run.advanceTo(3000);
  expect([run.caught, run.state.ghosts[0].asleep, run.glides[1].asleep]).toEqual([
    true,
    true,
    false,
  ]);
  run.carryOn();
  expect(run.glides[1].asleep).toBe(true);
});

test('nobody ever glides farther than the next cell', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, (maze, moves) => {
      const run = new Run(startGame(maze), moves);
      for (let time = 0; time < 2000 && !run.caught; time += 40) {
        run.advanceTo(time);
        for (const { from, portal, cell, start, end } of run.glides.filter((g) => g.end > g.start))
          expect(
            [0, 1, 2, 3].map((direction) => adjacent(maze, from, direction)),
            `from ${start} to ${end}`,
          ).toContain(portal === NONE ? cell : portal);
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});
