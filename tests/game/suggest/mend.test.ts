import { expect, test } from 'vitest';
import { startGame } from '../../../src/game/engine/start';
import { drawLayout } from '../../../src/game/generator/layout';
import { contains, pointOf } from '../../../src/game/geometry';
import { countTiles, draftOf } from '../../../src/game/level/draft';
import { PRESETS } from '../../../src/game/level/rules';
import { Tile } from '../../../src/game/level/tiles';
import { slowGhosts } from '../../../src/game/suggest/mendRules';
import { finish } from '../../../src/game/work';
import { fewestSteps } from '../../support/gadgetMazes';
import { draft, levelOf } from '../../support/mazes';
import { suggested } from '../../support/suggesting';
import cases from '../../fixtures/gadget-cases.json';

const mends = (maze, enough, within) =>
  suggested({ draft: maze, want: 'beatable', within }, enough);

const BLOCKED = draft(
  'name: Blocked',
  'colour: pink',
  'note: Mind the ghost',
  'rules: puzzle',
  '',
  '#########',
  '#P   A .#',
  '# #######',
  '#       #',
  '#########',
);

test('it mends nine in ten of the impossible reference puzzles, by two cells or one rule', () => {
  const impossible = cases.puzzles.filter(({ verdict }) => verdict === 'impossible');
  const found = impossible.flatMap(({ maze }) => mends(draft(maze), 1));
  expect(found.length / impossible.length).toBeGreaterThanOrEqual(0.9);
  for (const { changed } of found) expect(changed.length).toBeLessThanOrEqual(2);
});

test('it offers three that differ, and keeps the ghost and the goal when a wall will do', () => {
  expect(fewestSteps(startGame(levelOf(BLOCKED)))).toBe(Infinity);
  const found = mends(BLOCKED);
  expect(found).toHaveLength(3);
  expect(new Set(found.map(({ route }) => route.moves)).size).toBe(3);
  expect(found[0].changed).toHaveLength(1);
  for (const mend of found) expect(countTiles(mend.draft)).toMatchObject({ ghosts: 1, pellets: 1 });
});

test('it prefers the mend that leaves the longer solution', () => {
  const walledOff = draft(
    'rules: puzzle',
    '',
    '#####',
    '#P#.#',
    '# # #',
    '# # #',
    '# # #',
    '#####',
  );
  const [best] = mends(walledOff);
  expect(best.changed.map((cell) => pointOf(walledOff, cell))).toEqual([[2, 4]]);
  expect(best.route).toMatchObject({ moves: 'DDDRRUUU', shortest: true });
});

test('a pellet walled off in a large chase is let back into its corridor', () => {
  const size = { width: 88, height: 98, ghosts: 16, house: true, tunnels: false };
  const maze = draftOf(drawLayout(size, { random: 1 }), { rules: PRESETS.arcade });
  const { cells, width } = maze;
  const pellet = cells.findIndex(
    (_, cell) =>
      [-2, -1, 0, 1, 2].every((by) => cells[cell + by] === Tile.pellet) &&
      [-1, 0, 1].every((by) =>
        [-width, width].every((row) => cells[cell + row + by] === Tile.wall),
      ),
  );
  cells[pellet - 1] = cells[pellet + 1] = Tile.wall;
  const [{ changed }] = mends(maze, 1);
  expect(changed.map((cell) => Math.abs(cell - pellet))).toEqual([1]);
});

test('a selection limits the cells, and rules out a rule', () => {
  const within = { left: 5, top: 2, right: 8, bottom: 4 };
  const found = mends(BLOCKED, Infinity, within);
  expect(found.length).toBeGreaterThan(0);
  for (const mend of found) {
    expect(mend.draft.rules).toEqual(BLOCKED.rules);
    expect(mend.changed.every((cell) => contains(within, pointOf(BLOCKED, cell)))).toBe(true);
  }
  expect(mends(BLOCKED, Infinity, { left: 0, top: 0, right: 9, bottom: 1 })).toEqual([]);
});

test('a maze with two faults gets two cells', () => {
  const [best] = mends(draft('#########', '#.#_P_#.#', '#########'), 1);
  expect(best.changed).toEqual([11, 15]);
});

test('the ghosts are slowed by the least whole percent that wins', () => {
  const race = draft(
    'rules: classic',
    'ghostStepMs: 100',
    '',
    '###########',
    '#A__P____.#',
    '###########',
  );
  const tooQuick = { ...race, rules: { ...race.rules, ghostStepMs: 50 } };
  const percents = [];
  finish(
    slowGhosts(tooQuick, function* ({ change }) {
      yield percents.push(change.percent);
    }),
  );
  const winsAt = (percent) => {
    const rules = { ...race.rules, ghostStepMs: Math.round(50 / (1 - percent / 100)) };
    return fewestSteps(startGame(levelOf({ ...race, rules }))) < Infinity;
  };
  const least = Array.from({ length: 90 }, (_, percent) => percent).find(winsAt);
  expect(least).toBeGreaterThan(0);
  expect(percents.at(-1)).toBe(least);
});

test('a limit grows to just what the shortest route needs', () => {
  const [best] = mends(
    draft('rules: puzzle', 'timeLimitMs: 450', '', '########', '#P....._', '########'),
  );
  expect(best.change).toEqual({ code: 'longer-limit' });
  expect(best.draft.rules.timeLimitMs).toBe(600);
});

test('tunnels are turned on where they are all that is missing', () => {
  const [best] = mends(draft('tunnels: off', '', '#######', '_P###._', '#######'));
  expect(best.change).toEqual({ code: 'tunnels' });
});

test('it offers nothing for a maze that is beatable, or has no player', () => {
  expect(mends(draft('#####', '#P..#', '#####'))).toEqual([]);
  expect(mends(draft('#####', '#...#', '#####'))).toEqual([]);
});
