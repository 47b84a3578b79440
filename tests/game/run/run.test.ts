import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  awaitsPlayer,
  nextMoment,
  playGhostMoment,
  playMoment,
} from '../../../src/game/engine/engine';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { LEFT, RIGHT } from '../../../src/game/geometry';
import { updateGlides } from '../../../src/game/run/glides';
import { Run } from '../../../src/game/run/run';
import { anyLevel, anyMoves, level } from '../../support/mazes';

vi.mock('../../../src/game/run/glides', { spy: true });
vi.mock('../../../src/game/engine/engine', { spy: true });

const anyShares = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 20 });
const ENDLESS = level('playerStepMs: 100', 'ghostStepMs: 170', '#P .#G   #');

test('the same inputs give the same game however time is sliced, forwards or back', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, anyShares, (maze, moves, stops) => {
      const end = playMoves(startGame(maze), `${moves}-`);
      const byTurns = maze.rules.clock === 'turns';
      // By turns, a step's time is over when the ghosts have answered it.
      while (byTurns && end.status === 'playing' && !awaitsPlayer(end)) playGhostMoment(end);
      const endMs = byTurns ? end.nextMoveAt : end.time;
      const run = new Run(startGame(maze), `${moves}-`);
      for (const share of stops) run.seek(share * endMs);
      while (!run.seek(endMs, () => true));
      expect(run.state).toEqual(end);
      vi.clearAllMocks();
    }),
    { seed: 12, numRuns: 150 },
  );
});

test('an actor glides from its move until its next, whether played to or sought', () => {
  const maze = level(
    'playerStepMs: 100',
    'ghostStepMs: 170',
    `P${'.'.repeat(90)}#G${' '.repeat(90)}#`,
  );
  const [played, sought] = [0, 1].map(() => new Run(startGame(maze), 'R'));
  for (let time = 0; time <= 5050; time += 50) played.advanceTo(time);
  sought.seek(8000);
  sought.seek(5050);
  const glides = [
    { cell: 51, direction: RIGHT, start: 5000, end: 5100 },
    { cell: 122, direction: RIGHT, start: 4930, end: 5100 },
  ];
  expect([played.glides, sought.glides]).toMatchObject([glides, glides]);
});

test('a long seek looks at the actors once a second, and is not played twice', () => {
  const run = new Run(startGame(ENDLESS), '-'.repeat(1000));
  vi.clearAllMocks();
  run.seek(100_000);
  expect(playMoment.mock.calls.length).toBeGreaterThan(1500);
  expect(updateGlides.mock.calls.length).toBeLessThan(110);
  run.seek(0);
  vi.clearAllMocks();
  run.seek(99_000);
  expect(playMoment.mock.calls.length).toBeLessThan(40);
  expect(nextMoment(run.state)).toBeGreaterThan(99_000);
});

test('taking over after a rewind forgets the future that was left', () => {
  const run = new Run(startGame(ENDLESS), '-'.repeat(100));
  run.seek(9000);
  run.seek(2000);
  run.follow('RL');
  run.seek(9000);
  expect(run.state).toMatchObject({ cell: 1, direction: LEFT });
});

test('a run that was brought a score counts its own points apart, and leaves its start as it was', () => {
  const start = startGame(level('#P....#'), { score: 500, lives: 2 });
  const run = new Run(start, 'RR');
  run.advanceTo(start.board.rules.playerStepMs);
  expect([run.state.score, run.mazeScore, start.score]).toEqual([520, 20, 500]);
  expect(run.position).toMatchObject({ carry: { score: 500, lives: 2 }, moves: 'RR' });
});
