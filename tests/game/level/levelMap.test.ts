import { expect, test } from 'vitest';
import { validate } from '../../../src/game/level/levelMap';
import { draft } from '../../support/mazes';

const problemsOf = (...rows) =>
  validate(draft('tunnels: off', ...rows)).problems.map(({ code, severity, cells }) => [
    code,
    severity,
    cells,
  ]);

test.each([
  ['#..G#', 'no-player', 'error', []],
  [
    '#P.P.G#',
    'several-players',
    'error',
    [
      [1, 0],
      [3, 0],
    ],
  ],
  ['#P G#', 'no-pellets', 'error', []],
  ['#G.P#*#', 'unreachable-pellets', 'error', [[5, 0]]],
  ['#G.P-.#', 'unreachable-pellets', 'error', [[5, 0]]],
  ['#P.#', 'no-ghosts', 'notice', []],
  ['#P.#G#', 'ghost-shut-in', 'notice', [[4, 0]]],
  ['#.PG#', 'ghost-beside-start', 'notice', [[3, 0]]],
  [
    'P.G.',
    'tunnels-off',
    'notice',
    [
      [0, 0],
      [3, 0],
    ],
  ],
])('%s has just the problem %s', (row, ...problem) => {
  expect(problemsOf(row)).toEqual([problem]);
});

test('every problem is given at once, and only errors withhold the level', () => {
  expect(problemsOf('###').map(([code]) => code)).toEqual(['no-player', 'no-pellets', 'no-ghosts']);
  expect(validate(draft('###')).level).toBeUndefined();
  expect(validate(draft('#P.#')).level.start).toBe(1);
});

test('a ghost behind a door, and bare margins outside the walls, are no problem', () => {
  expect(problemsOf('_#######_', '_#P..-G#_', '_#######_')).toEqual([]);
});

test.each([
  ['P1.1', []],
  ['P.1_', [['portal-without-twin', 2]]],
  ['P.111', [['portal-without-twin', 2, 3, 4]]],
  ['P_W', []],
  ['P.#W', [['no-way-out', 3]]],
  ['P1#1W', []],
  ['P<.', [['unreachable-pellets', 2]]],
  [
    'P@.',
    [
      ['unreachable-pellets', 2],
      ['lock-without-key', 1],
    ],
  ],
  ['P@.K', []],
  ['PK.', [['key-without-lock', 1]]],
  [
    'P=.',
    [
      ['unreachable-pellets', 2],
      ['gate-without-switch', 1],
    ],
  ],
  ['P+.', [['gate-without-switch', 1]]],
  ['P!.', [['switch-without-gate', 1]]],
  ['P.>_G', [['ghost-shut-in', 4]]],
])('the puzzle %s has the problems %j', (row, expected) => {
  const { problems } = validate(draft('rules: puzzle', `${row}#`));
  expect(problems.map(({ code, cells }) => [code, ...cells.map(([x]) => x)])).toEqual(expected);
});
