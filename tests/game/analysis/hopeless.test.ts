import { expect, test } from 'vitest';
import { gadgetMaze } from '../../../bench/madeMazes';
import { analyse } from '../../../src/game/analysis/analyse';
import { hopeless } from '../../../src/game/analysis/hopeless';
import { step } from '../../../src/game/engine/engine';
import { randomBelow } from '../../../src/game/engine/random';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { PRESET_NAMES, PRESETS } from '../../../src/game/level/rules';
import { finish, limited } from '../../../src/game/work';
import { fewestSteps, smallGadgetMaze, tally } from '../../support/gadgetMazes';
import { draft, level } from '../../support/mazes';

const after = (moves, lines, carry?) =>
  finish(hopeless(playMoves(startGame(level('rules: puzzle', ...lines), carry), moves)));

test.each([
  ['a hole behind', ['#W_P/_#'], 'R', 'RR'],
  ['no key for the lock', ['#_@PK@W#'], 'RL', 'RLL'],
  ['a one-way dead end', ['#W_P>_#'], 'L', 'R'],
  ['too little time', ['timeLimitMs: 600', '#P___W#'], '-', '--'],
])('%s is hopeless, and not a step sooner', (_, lines, before, moves) => {
  expect([after(before, lines), after(moves, lines)]).toEqual([false, true]);
});

test('a spare life gives hope only if a ghost can take it', () => {
  expect(after('RR', ['lives: 2', '#WP/____Z#'])).toBe(false);
  expect(after('RR', ['lives: 1', '#WP/____Z#'])).toBe(true);
  expect(after('RR', ['lives: 2', '#WP/___#Z#'])).toBe(true);
});

test('a life that can still be earned gives hope', () => {
  const lines = ['lives: 2', '#WP/_$__Z#'];
  expect(after('RR', lines, { lives: 1, score: 9900 })).toBe(false);
  expect(after('RR', lines, { lives: 1, score: 9890 })).toBe(true);
});

test('a chase that can be won is let go after little work', () => {
  const start = startGame(gadgetMaze(PRESETS.arcade, 1, 1000));
  expect(finish(limited(hopeless(start), 50_000))).toBe(false);
});

test('it agrees with brute force in the middle of small games', { timeout: 120_000 }, () => {
  const chance = { random: 5 };
  const met = tally();
  for (let run = 0; run < 900; run++) {
    const maze = smallGadgetMaze(chance);
    const isNearLife = maze.rules.lives > 1 && run % 2 === 0;
    const state = startGame(maze, isNearLife ? { lives: 1, score: 9990 } : undefined);
    for (let steps = randomBelow(chance, 6); steps > 0; steps--)
      step(state, randomBelow(chance, 4));
    if (state.status !== 'playing') continue;
    const events = new Set();
    const fewest = fewestSteps(state, {
      mayLoseLives: true,
      listener: ({ type }) => events.add(type),
    });
    if (fewest === undefined) continue;
    const isHopeless = fewest === Infinity;
    expect({ run, isHopeless: finish(hopeless(state)) }).toEqual({ run, isHopeless });
    const needsCatch = !isHopeless && fewestSteps(state) === Infinity;
    met.add([...events, `${maze.rules.preset} ${isHopeless}`, needsCatch && 'needs a catch']);
  }
  const wanted = [
    ...'portal arrow key unlock switch slide crack treat wayOpens wake patrol'.split(' '),
    ...'power ghost caught timeUp life'.split(' '),
    'needs a catch',
    ...PRESET_NAMES.flatMap((preset) => [`${preset} true`, `${preset} false`]),
  ];
  expect(met.rarerThan(5, wanted)).toEqual([]);
});

test('a puzzle gets a proved par, and a depth in place of the bots', () => {
  const found = {};
  const input = { draft: draft('rules: puzzle', '#.P_W#'), effort: 1 };
  finish(analyse(input, (update) => Object.assign(found, update)));
  expect(found).toEqual({
    difficulty: expect.objectContaining({ grade: 'easy', steps: 4 }),
    verdict: { verdict: 'beatable', livesLost: 0, moves: 'LRRR', timeMs: 450, shortest: true },
  });
});
