import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { isHurrying } from '../../../src/game/engine/waves';
import { validate } from '../../../src/game/level/levelMap';
import { PRESETS } from '../../../src/game/level/rules';
import { exhaust } from '../../../src/game/prover/exhaust';
import { medalFor, medalTimes } from '../../../src/game/prover/medalTimes';
import { prove } from '../../../src/game/prover/prove';
import { checkRoute } from '../../../src/game/prover/route';
import { solve, solveWithin } from '../../../src/game/prover/solve';
import { finish, limited } from '../../../src/game/work';
import { bruteForce } from '../../support/bruteForce';
import { draft, level } from '../../support/mazes';

function par(maze) {
  let best;
  finish(
    limited(
      solve(startGame(maze), (verdict) => (best = verdict)),
      3e6,
    ),
  );
  return best;
}

const smallLevel = (tiles) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...tiles.split('')), { minLength: 12, maxLength: 12 }),
      fc.nat(11),
      fc.constantFrom(...Object.values(PRESETS)),
    )
    .map(([chars, start, preset]) => {
      const rows = chars.with(start, 'P').join('').match(/.{4}/g);
      return validate({ ...draft('tunnels: off', ...rows), rules: { ...preset, frightMs: 600 } })
        .level;
    })
    .filter(Boolean);

/** Corridors keep brute force small, with the twelve pellets that the chaser needs to hurry. */
const CORRIDORS = [
  ['......', '.####.', '......'],
  ['.....#', '.###.#', '......'],
  ['.......', '.#####.', '.#####.', '.#####.'],
];

/** Steps are slow, so that a short game outlasts a wave. */
const slowArcadeLevel = fc
  .record({
    rows: fc.constantFrom(...CORRIDORS),
    actors: fc.constantFrom('PG', 'PG', 'PG*'),
    places: fc.uniqueArray(fc.nat(12), { minLength: 3, maxLength: 3 }),
    playerStepMs: fc.constantFrom(1500, 2500),
    ghostPace: fc.constantFrom(1, 1.5, 2),
  })
  .map(({ rows, actors, places, playerStepMs, ghostPace }) => {
    let place = 0;
    const text = rows.join('\n').replaceAll('.', () => actors[places.indexOf(place++)] ?? '.');
    const ghostStepMs = Math.min(5000, playerStepMs * ghostPace);
    const rules = { playerStepMs, ghostStepMs, frightenedStepMs: 5000, frightMs: 2000 };
    return validate({ ...draft(text), rules: { ...PRESETS.arcade, ...rules, tunnels: false } })
      .level;
  })
  .filter(Boolean);

/** Returns how many mazes got each verdict, and in how many brute force met each event. */
function crossCheck(anyMaze, mostSteps, run) {
  const seen = { beatable: 0, impossible: 0, unknown: 0, wave: 0, thirdWave: 0, hurry: 0 };
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const proof = finish(limited(prove(startGame(maze)), 1e6));
      const verdict = proof?.verdict ?? 'unknown';
      const exhausted = finish(limited(exhaust(startGame(maze), undefined), 1e6));
      const met = new Set([verdict]);
      const reached = new Set();
      const fewestSteps = bruteForce(maze, mostSteps, (state) => {
        reached.add(state.cell);
        if (!maze.rules.scatter || state.status === 'won') return;
        if (state.wave > 0) met.add('wave');
        if (state.wave > 1) met.add('thirdWave');
        if (state.ghosts.some((_, index) => isHurrying(state, index))) met.add('hurry');
      });
      for (const event of met) seen[event]++;

      const outcome = exhausted?.outcome ?? 'undecided';
      const canWin = fewestSteps !== undefined;
      expect(!canWin || verdict === 'beatable').toBe(true);
      expect(!canWin || outcome === 'won').toBe(true);
      expect(verdict !== 'beatable' || ['won', 'undecided'].includes(outcome)).toBe(true);
      expect(exhausted?.cells?.filter((cell) => reached.has(cell)) ?? []).toEqual([]);
      // Where the chaser counts pellets no states are merged, so the first win found is the shortest.
      expect(!canWin || !met.has('hurry') || exhausted.moves.length === fewestSteps).toBe(true);
    }),
    run,
  );
  return seen;
}

test('verdicts agree with brute force on small mazes', () => {
  const seen = crossCheck(smallLevel('####___...*GE-'), 12, { seed: 9, numRuns: 250 });
  expect(seen.beatable).toBeGreaterThan(100);
  expect(seen.impossible).toBeGreaterThan(20);
});

test('verdicts agree with brute force through wave changes and a hurrying chaser', () => {
  const seen = crossCheck(slowArcadeLevel, 22, { seed: 9, numRuns: 30 });
  const { beatable, impossible, wave, thirdWave, hurry } = seen;
  expect(Math.min(beatable, impossible, wave, thirdWave, hurry)).toBeGreaterThanOrEqual(5);
});

test('without ghosts, par on small mazes is the shortest route', () => {
  fc.assert(
    fc.property(smallLevel('##__...'), (maze) => {
      expect(par(maze).moves.length).toBe(bruteForce(maze, 30));
    }),
    { seed: 10, numRuns: 80 },
  );
});

test('a trap says how soon every route is caught', () => {
  expect(par(level('#P   G .#'))).toEqual({
    verdict: 'impossible',
    reason: { code: 'caught', withinMs: expect.closeTo(1400, -2) },
    cells: [],
    attempt: 'RRRRR',
  });
});

test('a guarded pellet is pointed at', () => {
  const maze = level(
    'ghostStepMs: 20',
    '#######',
    '# D   #',
    '# ### #',
    '#.    #',
    '##### #',
    '#P    #',
    '#######',
  );
  expect(par(maze)).toEqual({
    verdict: 'impossible',
    reason: { code: 'unsafe' },
    cells: [[1, 3]],
    attempt: expect.stringMatching(/^RRRRU/),
  });
});

test('two dead ends that are each a last meal are impossible together', () => {
  const maze = (top) =>
    level('ghostStepMs: 130', '#########', top, '### # ###', '###G  ###', '#########');
  expect(par(maze('#.. P ..#')).reason).toEqual({ code: 'exclusive' });
  expect(par(maze('#   P ..#')).verdict).toBe('beatable');
});

test('a route from the middle of a game wins from there', () => {
  const state = playMoves(
    startGame(level('#######', '#P....#', '#.###.#', '#....G#', '#######')),
    'R-',
  );
  const { moves } = finish(prove(state));
  expect(playMoves(state, moves).status).toBe('won');
});

test('a route that does not win is never offered', () => {
  expect(() => checkRoute(startGame(level('#P..#')), 'R')).toThrow('does not win');
});

test('when time runs out first the verdict is unknown', () => {
  let clock = 0;
  const start = startGame(level(`#P${'.'.repeat(100)} G.#`));
  const { result } = solveWithin(start, 1, () => (clock += 600));
  expect(result).toEqual({ verdict: 'unknown', attempt: expect.stringMatching(/^R{30}/) });
});

test('medal times leave slack over par', () => {
  expect(medalTimes(30_000, PRESETS.classic).map(({ timeMs }) => timeMs)).toEqual([
    40_000, 53_000, 76_000,
  ]);
  expect([40_000, 40_001, 76_001].map((time) => medalFor(30_000, time, PRESETS.classic))).toEqual([
    'gold',
    'silver',
    undefined,
  ]);
});
