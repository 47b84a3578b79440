import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../../src/game/engine/board';
import { step } from '../../../src/game/engine/engine';
import { shuffled } from '../../../src/game/engine/random';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { copyState } from '../../../src/game/engine/state';
import { measureDistances, NO_WAY } from '../../../src/game/prover/distances';
import { errandGuide, orderGuide, plannedGuide } from '../../../src/game/prover/errandGuides';
import { Flood } from '../../../src/game/prover/flood';
import { HOPELESS, tourGuide } from '../../../src/game/prover/guides';
import { Planner } from '../../../src/game/prover/planner';
import { prove } from '../../../src/game/prover/prove';
import { solve } from '../../../src/game/prover/solve';
import { TourPlanner } from '../../../src/game/prover/tour';
import { finish } from '../../../src/game/work';
import { bruteForce } from '../../support/bruteForce';
import { fewestSteps } from '../../support/gadgetMazes';
import { level } from '../../support/mazes';
import { allDistances, anyOneWayLevel } from '../../support/oneWay';

function planTour(state, kicks) {
  const chance = { random: 3 };
  const guess = shuffled(state.board.pelletCells.keys(), chance);
  const planner = new TourPlanner(state, finish(measureDistances(state.board)), guess);
  return finish(planner.improve(kicks, chance));
}

const lengthOf = (steps, [from, ...stops]) =>
  stops.length === 0 ? 0 : steps[from][stops[0]] + lengthOf(steps, stops);

test('distances to a cell follow the direction of travel', () => {
  const seen = { longerOneWay: 0, noWay: 0 };
  fc.assert(
    fc.property(anyOneWayLevel, (maze) => {
      const board = boardOf(maze);
      const steps = allDistances(maze);
      const flood = new Flood(board);
      expect(steps.map((row, from) => row.map((_, to) => flood.stepsTo(to, from)))).toEqual(steps);
      expect(finish(measureDistances(board)).stepsToPellet.map((row) => [...row])).toEqual(
        board.pelletCells.map((to) => steps.map((row) => Math.min(row[to], NO_WAY))),
      );
      for (const cell of board.pelletCells) {
        const [there, back] = [steps[maze.start][cell], steps[cell][maze.start]];
        if (there < back) seen[back === Infinity ? 'noWay' : 'longerOneWay']++;
      }
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(Math.min(seen.longerOneWay, seen.noWay)).toBeGreaterThan(20);
});

test('a cell beyond what a flood remembers is not taken to have no way', () => {
  const flood = new Flood(boardOf(level('rules: classic', `P.${'_'.repeat(48)}>${'_'.repeat(9)}`)));
  expect([1, 49, 50, 2].map((from) => flood.stepsTo(0, from))).toEqual([1, 49, Infinity, 2]);
});

test('a tour knows its own length, and can be walked whenever any order can', () => {
  const seen = { walkable: 0, broken: 0 };
  fc.assert(
    fc.property(anyOneWayLevel, fc.constantFrom(0, 100), (maze, kicks) => {
      const state = startGame(maze);
      const { pelletCells } = state.board;
      const tour = planTour(state, kicks);
      const stops = Array.from(tour.order, (pellet) => pelletCells[pellet]);
      const fewest = fewestSteps(state);
      fc.pre(fewest !== undefined);
      const canWin = fewest < Infinity;
      seen[canWin ? 'walkable' : 'broken']++;
      expect(stops.toSorted((a, b) => a - b)).toEqual(pelletCells);
      expect(tour.steps).toBe(lengthOf(allDistances(maze), [maze.start, ...stops]));
      expect(tour.steps < Infinity).toBe(canWin);
    }),
    { seed: 2, numRuns: 250 },
  );
  expect(Math.min(seen.walkable, seen.broken)).toBeGreaterThan(10);
});

test('every guide calls a state hopeless just when it cannot be won', () => {
  const seen = { hopeful: 0, hopeless: 0 };
  const guides = [
    errandGuide,
    (planner, start) => orderGuide(planner, planTour(start, 10).order),
    (planner, start) => plannedGuide(planner, tourGuide(start, planTour(start, 10))),
  ];
  fc.assert(
    fc.property(anyOneWayLevel, fc.array(fc.nat(3), { minLength: 8 }), (maze, keys) => {
      const state = startGame(maze);
      const all = guides.map((guideOf) => guideOf(new Planner(state.board), state));
      let estimates = [];
      for (const key of keys) {
        const fewest = fewestSteps(state);
        if (state.status === 'won' || fewest === undefined) break;
        estimates = all.map((guide, at) => guide.estimate(copyState(state), estimates[at]));
        seen[fewest === Infinity ? 'hopeless' : 'hopeful']++;
        expect(estimates.map(({ rank }) => rank === HOPELESS)).toEqual(
          all.map(() => fewest === Infinity),
        );
        step(state, key);
      }
    }),
    { seed: 3, numRuns: 80 },
  );
  expect(Math.min(seen.hopeful, seen.hopeless)).toBeGreaterThan(50);
});

test('verdicts and par agree with brute force where steps are one-way', () => {
  fc.assert(
    fc.property(anyOneWayLevel, (maze) => {
      let last;
      finish(solve(startGame(maze), (verdict) => (last = verdict)));
      expect(last.moves?.length).toBe(bruteForce(maze, 24));
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('the nearest pellet is left for last when there is no way back from it', () => {
  const maze = level('rules: classic', '#.<P____.#');
  const { moves } = finish(prove(startGame(maze)));
  expect(playMoves(startGame(maze), moves)).toMatchObject({ status: 'won', cell: 1 });
});
