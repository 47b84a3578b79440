import { expect, test } from 'vitest';
import { gadgetMaze } from '../../../bench/madeMazes';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { gadgetsIn } from '../../../src/game/level/census';
import { validate } from '../../../src/game/level/levelMap';
import { PRESET_NAMES, PRESETS } from '../../../src/game/level/rules';
import { StepBound } from '../../../src/game/prover/bound';
import { exhaust } from '../../../src/game/prover/exhaust';
import { medalFor, medalTimes } from '../../../src/game/prover/medalTimes';
import { Places } from '../../../src/game/prover/places';
import { plannerFor } from '../../../src/game/prover/planner';
import { prove } from '../../../src/game/prover/prove';
import { solve } from '../../../src/game/prover/solve';
import { finish, limited } from '../../../src/game/work';
import { fewestSteps, smallGadgetMaze, tally } from '../../support/gadgetMazes';
import { draft, level } from '../../support/mazes';
import cases from '../../fixtures/gadget-cases.json';

const SLOW = 120_000;
const puzzle = (...lines) => level('rules: puzzle', ...lines);

function solved(maze) {
  let last;
  finish(solve(startGame(maze), (verdict) => (last = verdict)));
  return last;
}

test(
  'every reference puzzle gets its verdict, and its fewest steps proved',
  { timeout: SLOW },
  () => {
    const found = cases.puzzles.map(({ maze }) => {
      const { level: playable } = validate(draft(maze));
      const { verdict, moves, shortest } = playable ? solved(playable) : { verdict: 'impossible' };
      return { maze, verdict, shortest: shortest ? moves.length : undefined };
    });
    expect(found).toEqual(cases.puzzles);
  },
);

test('verdicts, par and bounds agree with brute force on every gadget', { timeout: SLOW }, () => {
  const chance = { random: 12 };
  const met = tally();
  for (let run = 0; run < 700; run++) {
    const maze = smallGadgetMaze(chance);
    const start = startGame(maze);
    const events = new Set();
    const fewest = fewestSteps(start, { listener: ({ type }) => events.add(type) });
    if (fewest === undefined) continue;
    const { verdict, moves, shortest, reason, livesLost } = solved(maze);
    const { preset, clock, lives, timeLimitMs } = maze.rules;
    const isPlainChase = clock === 'live' && timeLimitMs === 0 && gadgetsIn(maze).length === 0;
    const bound = new StepBound(new Places(start.board), start);
    finish(bound.tune(start));
    expect({
      run,
      steps: livesLost === 0 ? moves.length : Infinity,
      isProved: verdict === 'impossible' || livesLost > 0 || shortest || isPlainChase,
      exhausted: finish(exhaust(start, plannerFor(start.board))).outcome,
      isBoundTrue: bound.of(start) <= fewest,
    }).toEqual({
      run,
      steps: fewest,
      isProved: true,
      exhausted: fewest < Infinity ? 'won' : 'impossible',
      isBoundTrue: true,
    });
    met.add([...events, `${preset} ${verdict}`, reason?.code, lives > 1 && 'lives']);
  }
  const wanted = [
    ...'portal arrow key unlock switch slide crack treat wayOpens wake patrol'.split(' '),
    ...'power ghost caught timeUp lives too-slow stuck unreachable'.split(' '),
    ...PRESET_NAMES.flatMap((preset) => [`${preset} beatable`, `${preset} impossible`]),
  ];
  expect(met.rarerThan(5, wanted)).toEqual([]);
});

test.each([
  ['stuck', ['#.@PK@.#']],
  ['stuck', ['#./P/.#']],
  ['unreachable', ['#P=!.#']],
  ['shut-in', ['#P@KW#']],
  ['shut-in', ['##W##', 'P~~~_']],
  ['too-slow', ['timeLimitMs: 449', '#P___W#']],
  ['caught-by-turns', ['#P__GW#']],
  ['caught', ['clock: live', '#P__GW#']],
  ['guarded', ['#P___ZW#']],
  ['unsafe', ['#P___Z.#']],
])('the reason is %s for %j', (code, lines) => {
  expect(solved(puzzle(...lines)).reason.code).toBe(code);
});

test('a win on the very last step that the time allows counts', () => {
  expect(solved(puzzle('timeLimitMs: 450', '#P___W#'))).toMatchObject({ moves: 'RRRR' });
});

test(
  'par is proved in a puzzle with too many pellets to try every state',
  { timeout: SLOW },
  () => {
    const maze = puzzle(
      '###############',
      '#P....#.....#K#',
      '#.###.#.#.#.#.#',
      '#.#.....#.#...#',
      '#.#.###.#.###.#',
      '#...#.....@..W#',
      '###############',
    );
    expect(startGame(maze).pelletsLeft).toBeGreaterThan(38);
    expect(solved(maze).shortest).toBe(true);
  },
);

test('a field of cracked floor is crossed', () => {
  const maze = puzzle('P/./././', '/./././.', './././/.', '/./././W');
  expect(finish(limited(prove(startGame(maze)), 2e7)).verdict).toBe('beatable');
});

test('chases with a dozen gadgets are decided with little work', { timeout: SLOW }, () => {
  const verdicts = Array.from({ length: 12 }, (_, variant) => {
    const start = startGame(gadgetMaze(PRESETS.arcade, variant, 1000));
    return finish(limited(prove(start), 3e6))?.verdict;
  });
  expect(verdicts).not.toContain(undefined);
  expect(verdicts.filter((verdict) => verdict === 'beatable').length).toBeGreaterThan(8);
});

test('a time limit that the first route misses is met by a shorter one', { timeout: SLOW }, () => {
  const maze = gadgetMaze(PRESETS.classic, 0, 1000);
  const timeLimitMs = Math.round(finish(prove(startGame(maze))).timeMs * 0.92);
  const start = startGame(validate({ ...maze, rules: { ...maze.rules, timeLimitMs } }).level);
  const { moves } = finish(limited(prove(start), 4e7));
  expect(playMoves(start, moves).status).toBe('won');
});

test('by turns gold is par, and the other medals are whole steps', () => {
  const timeOf = (steps) => (steps - 1) * 150;
  const medals = medalTimes(timeOf(20), PRESETS.puzzle);
  expect(medals.map(({ timeMs }) => timeMs)).toEqual([20, 26, 36].map(timeOf));
  expect(medalFor(timeOf(20), timeOf(21), PRESETS.puzzle)).toBe('silver');
});
