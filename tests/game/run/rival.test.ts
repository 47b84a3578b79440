import { expect, test } from 'vitest';
import { keyOfMove } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { Gap } from '../../../src/game/run/gap';
import { Rival } from '../../../src/game/run/rival';
import { Run } from '../../../src/game/run/run';
import { level } from '../../support/mazes';

/** The gap after each of the player's steps, in steps. */
function race(maze, theirs, mine) {
  const run = new Run(startGame(maze));
  const gap = new Gap(run, new Rival(maze, theirs));
  const gaps = Array.from(mine, (move) => {
    run.pressed = keyOfMove(move);
    run.advanceTo(run.state.nextMoveAt + 1);
    return gap.read() && gap.read() / maze.rules.playerStepMs;
  });
  return { run, gap, gaps };
}

test('in a chase the gap is taken at each pellet, whichever it is, and grows while the next is late', () => {
  const maze = level('#. P..#');
  expect(race(maze, 'RRLLLL', 'LLRRRR').gaps).toEqual([1, 1, 2, 3, 3, 0]);
  expect(race(maze, 'LLRRRR', 'RRLLLL').gaps).toEqual([-1, -3, -2, -1, 0, 0]);
});

test('there is no gap beyond where the rival stopped', () => {
  expect(race(level('#P...#'), 'R', 'RR').gaps).toEqual([0, undefined]);
});

test('with no pellets to count it is taken in the same place, and undo brings it back', () => {
  const { run, gap, gaps } = race(level('rules: puzzle', '', '#P   W#'), '--RRRR', 'RR-');
  expect(gaps).toEqual([-2, -2, -1]);
  run.undo();
  expect(gap.read()).toBe(-300);
});

test('a run that needed carried lives plays to its end when it is given them', () => {
  const maze = level('#######', '#.P  G#', '#######');
  const moves = 'RR--LL';
  const endOf = (rival) => (rival.seek(5000), rival.state.status);
  expect(endOf(new Rival(maze, moves))).toBe('lost');
  expect(endOf(new Rival(maze, moves, Infinity))).toBe('won');
});
