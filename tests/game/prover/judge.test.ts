import { expect, test } from 'vitest';
import { decide } from '../../../src/game/analysis/analyse';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { validate } from '../../../src/game/level/levelMap';
import { weightOf } from '../../../src/game/prover/choices';
import { judge } from '../../../src/game/prover/judge';
import { prove } from '../../../src/game/prover/prove';
import { Run } from '../../../src/game/run/run';
import { finish } from '../../../src/game/work';
import { fewestSteps, smallGadgetMaze } from '../../support/gadgetMazes';
import { draft, level } from '../../support/mazes';

const judged = (start, units = 2e6) => finish(judge(start, (work) => work / units));
const CORRIDOR = ['#########', '#..P.. G#', '#########'];

test('a maze that costs a life is beatable, though not cleanly', () => {
  const start = startGame(level('rules: arcade', ...CORRIDOR));
  expect(finish(prove(start)).verdict).toBe('impossible');
  const verdict = judged(start);
  expect(verdict).toMatchObject({ verdict: 'beatable', livesLost: 1, shortest: false });
  expect(playMoves(start, verdict.moves)).toMatchObject({ status: 'won', deaths: 1 });
});

test('the extra life counts when it is within reach', () => {
  const maze = level('rules: arcade', ...CORRIDOR);
  expect(judged(startGame(maze, { lives: 1, score: 9990 })).livesLost).toBe(1);
  expect(judged(startGame(maze, { lives: 1, score: 0 })).verdict).toBe('impossible');
});

test('a route from the middle of a run may lose a life too', () => {
  const position = { draft: draft('rules: arcade', ...CORRIDOR), moves: 'R' };
  const { moves } = finish(decide(position));
  const start = startGame(validate(position.draft).level);
  const run = new Run(start);
  run.follow(`R${moves}`);
  for (let time = 0; time < 10_000; time += 16) {
    run.advanceTo(time);
    if (run.caught) run.carryOn();
  }
  expect(run.state).toMatchObject({ status: 'won', deaths: 1 });
});

test('with too little work for the spare lives, it claims only what it has proved', () => {
  const start = startGame(level('rules: arcade', ...CORRIDOR));
  const cleanWork = [...prove(start)].reduce((sum, work) => sum + work);
  const verdict = finish(judge(start, (work) => +(work > cleanWork)));
  expect(verdict).toMatchObject({ verdict: 'unknown', needsALife: true });
});

test('the best attempt ends where it is caught, or stuck', () => {
  const caught = startGame(level('#P... G.#'));
  expect(playMoves(caught, judged(caught).attempt)).toMatchObject({ deaths: 1, pelletsLeft: 1 });
  const stuck = startGame(level('rules: puzzle', '#PK.@_@W#'));
  expect(playMoves(stuck, judged(stuck).attempt)).toMatchObject({ cell: 5, pelletsLeft: 0 });
});

test('work counts follow the pace of the ghosts', () => {
  const weight = (ms) => weightOf(startGame(level(`playerStepMs: ${ms}`, '#P.GGGG#')));
  expect(weight(5000)).toBeGreaterThan(5 * weight(130));
});

test('verdicts with spare lives agree with brute force', () => {
  const chance = { random: 4 };
  const seen = { clean: 0, costly: 0, none: 0 };
  for (let mazes = 0; mazes < 120;) {
    const start = startGame(smallGadgetMaze(chance));
    if (start.ghosts.length === 0 || start.lives === 1 || start.board.rules.scatter) continue;
    mazes++;
    const [clean, any] = [false, true].map((mayLoseLives) => fewestSteps(start, { mayLoseLives }));
    if (clean === undefined || any === undefined) continue;
    const truth = clean < Infinity ? 'clean' : any < Infinity ? 'costly' : 'none';
    const { verdict, livesLost } = judged(start);
    expect({ verdict, losesALife: livesLost > 0 }).toEqual({
      verdict: truth === 'none' ? 'impossible' : 'beatable',
      losesALife: truth === 'costly',
    });
    seen[truth]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThanOrEqual(5);
});
