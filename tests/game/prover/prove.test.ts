import fc from 'fast-check';
import { expect, test } from 'vitest';
import { step } from '../../../src/game/engine/engine';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { copyState } from '../../../src/game/engine/state';
import { validate } from '../../../src/game/level/levelMap';
import { PRESETS } from '../../../src/game/level/rules';
import { exhaust } from '../../../src/game/prover/exhaust';
import { medalFor, medalTimes } from '../../../src/game/prover/medals';
import { checkRoute, prove } from '../../../src/game/prover/prove';
import { solve, solveWithin } from '../../../src/game/prover/solve';
import { finish, limited } from '../../../src/game/work';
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

/** The fewest steps to a clean win, trying every key at every step with no shortcuts. */
function bruteForce(maze, mostSteps) {
  let layer = [startGame(maze)];
  for (let steps = 1; steps <= mostSteps; steps++) {
    const next = new Map();
    for (const state of layer) {
      for (const key of [-1, 0, 1, 2, 3]) {
        const child = copyState(state);
        step(child, key);
        if (child.deaths > 0) continue;
        if (child.status === 'won') return steps;
        next.set(JSON.stringify({ ...child, board: 0 }), child);
      }
    }
    layer = [...next.values()];
  }
  return undefined;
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

test('verdicts agree with brute force on small mazes', () => {
  const seen = { beatable: 0, impossible: 0, unknown: 0 };
  fc.assert(
    fc.property(smallLevel('####___...*GE-'), (maze) => {
      const verdict = finish(limited(prove(startGame(maze)), 1e6))?.verdict ?? 'unknown';
      const exhausted = finish(limited(exhaust(startGame(maze)), 1e6))?.outcome ?? 'undecided';
      const canWin = bruteForce(maze, 12) !== undefined;
      seen[verdict]++;
      expect(!canWin || verdict === 'beatable').toBe(true);
      expect(!canWin || exhausted === 'won').toBe(true);
      expect(verdict !== 'beatable' || ['won', 'undecided'].includes(exhausted)).toBe(true);
    }),
    { seed: 9, numRuns: 250 },
  );
  expect(seen.beatable).toBeGreaterThan(100);
  expect(seen.impossible).toBeGreaterThan(20);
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
    reason: 'Every route is caught within 1.4 s.',
    cells: [],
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
    reason: '1 pellet can never be eaten safely (at row 4, column 2).',
    cells: [[1, 3]],
  });
});

test('two dead ends that are each a last meal are impossible together', () => {
  const maze = (top) =>
    level('ghostStepMs: 130', '#########', top, '### # ###', '###G  ###', '#########');
  expect(par(maze('#.. P ..#')).reason).toMatch(/no route eats them all/);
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
  expect(solveWithin(startGame(level('#P......#')), 1, () => (clock += 600)).result).toEqual({
    verdict: 'unknown',
  });
});

test('medal times leave slack over par', () => {
  expect(medalTimes(30_000).map(({ timeMs }) => timeMs)).toEqual([40_000, 53_000, 76_000]);
  expect([40_000, 40_001, 76_001].map((time) => medalFor(30_000, time))).toEqual([
    'gold',
    'silver',
    undefined,
  ]);
});
