import { expect, test } from 'vitest';
import { step } from '../../../src/game/engine/engine';
import { randomBelow } from '../../../src/game/engine/random';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { copyState } from '../../../src/game/engine/state';
import { stateKey } from '../../../src/game/engine/stateKey';
import { forEachSafeStep } from '../../../src/game/prover/choices';
import { level } from '../../support/mazes';

const maze = (house, ...headers) =>
  level(
    'rules: arcade',
    ...headers,
    '#########',
    '#P*     #',
    '# ##-## #',
    `# #${house}# #`,
    '# ##### #',
    '#      .#',
    '#########',
  );

/** Fields that a search may ignore; `stateKey` says why. Any other, even a new one, must count. */
const IGNORED =
  'board status lives deaths time wanted pelletsLeft keysHeld treatsEaten score chain fruitUntil'.split(
    ' ',
  );

function otherValues(value) {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return [value ^ 1, value ^ 2];
  if (Array.isArray(value)) return [value.with(0, value[0] ^ 1), value.with(0, value[0] ^ 2)];
  return ['hunting', 'frightened', 'resting', 'eyes'].filter((mode) => mode !== value);
}

test('a change to any one field that bears on moves gives a key of its own', () => {
  const state = playMoves(startGame(maze('GKG')), 'RR');
  expect(state.frightUntil).toBeGreaterThan(0);
  const variants = (of) =>
    Object.keys(of)
      .filter((field) => field !== 'ghosts' && !(of === state && IGNORED.includes(field)))
      .flatMap((field) => otherValues(of[field]).map((value) => ({ ...of, [field]: value })));
  const states = [
    state,
    ...variants(state),
    ...state.ghosts.flatMap((ghost, index) =>
      variants(ghost).map((other) => ({ ...state, ghosts: state.ghosts.with(index, other) })),
    ),
  ];
  expect(states.length).toBeGreaterThan(35);
  expect(new Set(states.map((each) => stateKey(each))).size).toBe(states.length);
});

/** What would be seen of the next steps, up to a catch or a win. */
function futureOf(from, keys) {
  const state = copyState(from);
  const frames = [];
  for (const key of keys) {
    step(state, key);
    if (state.deaths > 0 || state.status === 'won') break;
    frames.push(
      [state.cell, state.pellets, state.ghosts.map(({ cell, mode }) => cell + mode)].join(),
    );
  }
  return [...frames, state.deaths, state.time - from.nextMoveAt].join(' ');
}

/** Every two states that a search from the start would take for one. */
function mergedPairs(start) {
  const firstWith = new Map([[stateKey(start), start]]);
  const pairs = [];
  for (const state of firstWith.values()) {
    forEachSafeStep(state, (next) => {
      if (next.status === 'won') return;
      const first = firstWith.get(stateKey(next));
      if (first) pairs.push([first, next]);
      else firstWith.set(stateKey(next), next);
    });
  }
  return pairs;
}

const SLOW = ['playerStepMs: 2500', 'ghostStepMs: 5000', 'frightenedStepMs: 7500'];

test.each([
  ['a house, fright and waves', maze(' G ', ...SLOW)],
  ['a house and fright', maze(' G ', 'scatter: off', ...SLOW)],
  [
    'junctions and waves',
    level(
      'rules: arcade',
      ...SLOW,
      '#######',
      '#P    #',
      '# # # #',
      '#.   G#',
      '#   #.#',
      '#######',
    ),
  ],
])('with %s, states that share a key share a future', (_, drawn) => {
  const chance = { random: 1 };
  const pairs = mergedPairs(startGame(drawn));
  const differing = pairs.filter(([one, other]) => {
    const keys = Array.from({ length: 20 }, () => randomBelow(chance, 4));
    return futureOf(one, keys) !== futureOf(other, keys);
  });
  expect(differing.length).toBe(0);
  expect(pairs.filter(([one, other]) => one.time !== other.time).length).toBeGreaterThan(30);
});
