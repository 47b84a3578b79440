import { describe, expect, test } from 'vitest';
import { DRAWINGS } from '../../../bench/drawings';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { contains, pointOf } from '../../../src/game/geometry';
import { blankGrid, countTiles, draftOf } from '../../../src/game/level/draft';
import { graphOf } from '../../../src/game/level/graph';
import { validate } from '../../../src/game/level/levelMap';
import { Tile } from '../../../src/game/level/tiles';
import { finishings } from '../../../src/game/suggest/finish';
import { isUnfinished } from '../../../src/game/suggest/finish/background';
import { writeRows } from '../../../src/game/text/write';
import { finish } from '../../../src/game/work';

function finished(draft, within?) {
  let found;
  finish(finishings(draft, within, (latest) => (found = latest)));
  return found ?? [];
}

const results = new Map();
function variantsOf(name) {
  if (!results.has(name)) results.set(name, finished(DRAWINGS[name]));
  return results.get(name);
}

const wallsOf = (draft) => writeRows(draft, (tile) => (tile === Tile.wall ? '#' : ' '));
const mirrored = (rows) => rows.map((row) => row.split('').reverse().join(''));

function blankOf(name) {
  if (name.includes('rock')) return Tile.wall;
  return name.endsWith('in the room') ? Tile.pellet : Tile.floor;
}

describe.each(Object.keys(DRAWINGS))('%s', (name) => {
  const drawing = DRAWINGS[name];

  test('gets three different mazes, each won by its route with no life lost', () => {
    const found = variantsOf(name);
    expect(new Set(found.map(({ draft }) => wallsOf(draft).join())).size).toBe(3);
    for (const { draft, route } of found) {
      const end = playMoves(startGame(validate(draft).level!), route.moves);
      expect([end.status, end.deaths]).toEqual(['won', 0]);
      expect(draft.rules).toEqual(drawing.rules);
    }
  });

  test('keeps what was drawn, and lists what changed', () => {
    for (const { draft, changed } of variantsOf(name)) {
      const differing = [...draft.cells.keys()].filter(
        (at) => draft.cells[at] !== drawing.cells[at],
      );
      expect(changed).toEqual(differing);
      const isCarved = (at) => drawing.cells[at] === Tile.floor && draft.cells[at] !== Tile.wall;
      expect(changed.filter((at) => drawing.cells[at] !== blankOf(name) && !isCarved(at))).toEqual(
        [],
      );
    }
  });
});

test('an empty grid becomes a mirrored maze of narrow loops, with a house and four of everything', () => {
  const found = variantsOf('nothing, on an empty grid');
  expect(found[0].draft.cells).toContain(Tile.door);
  for (const { draft } of found) {
    const { cells, width } = draft;
    expect(wallsOf(draft)).toEqual(mirrored(wallsOf(draft)));
    expect(countTiles(draft)).toMatchObject({ ghosts: 4, powerPellets: 4, players: 1 });
    const { ways } = graphOf(draft, 'player');
    const pellets = [...cells.keys()].filter((at) => cells[at] === Tile.pellet);
    expect(pellets.length).toBeGreaterThan(200);
    expect(pellets.filter((at) => [1, 2, 4, 8].includes(ways[at]))).toEqual([]);
    const isWide = (at) => [1, width, width + 1].every((by) => cells[at + by] !== Tile.wall);
    expect(pellets.filter(isWide)).toEqual([]);
  }
});

test('a heart gets symmetric walls, none of which touches it', () => {
  const { cells, width } = DRAWINGS['a heart in the room'];
  for (const { draft, changed } of variantsOf('a heart in the room')) {
    expect(wallsOf(draft)).toEqual(mirrored(wallsOf(draft)));
    const isInner = (at) =>
      contains({ left: 1, top: 1, right: 26, bottom: 22 }, pointOf(draft, at));
    const touches = (at) =>
      [-width, 0, width].some((row) =>
        [-1, 0, 1].some((by) => isInner(at + row + by) && cells[at + row + by] === Tile.wall),
      );
    expect(changed.filter((at) => draft.cells[at] === Tile.wall && touches(at))).toEqual([]);
  }
});

test('half a maze is mirrored first', () => {
  const rows = wallsOf(variantsOf('half a maze')[0].draft);
  expect(rows).toEqual(mirrored(rows));
  expect(rows[4]).toBe('# ## # ##### # ## #');
});

test('letters carved in rock stay legible at first, and are joined up in the last variant', () => {
  const { cells } = DRAWINGS['a name carved in rock'];
  const carved = [...cells.keys()].filter((at) => cells[at] === Tile.floor);
  const [first, , last] = variantsOf('a name carved in rock');
  const isChanged = (at) => [0, 1, -1, 28, -28].some((by) => first.changed.includes(at + by));
  expect(carved.filter(isChanged)).toEqual([]);
  expect(carved.filter((at) => last.draft.cells[at] === Tile.floor)).toEqual([]);
});

test('the lock in a puzzle cannot be gone round', () => {
  const [{ draft }] = variantsOf('gadgets in the puzzle room');
  const cells = draft.cells.map((tile) => (tile === Tile.lock ? Tile.wall : tile));
  expect(validate({ ...draft, cells }).level).toBeUndefined();
});

test('nothing outside a selection changes', () => {
  const within = { left: 1, top: 1, right: 18, bottom: 6 };
  const heart = finished(DRAWINGS['a heart in the room'], within);
  expect(heart).toHaveLength(3);
  for (const { draft, changed } of heart)
    expect(changed.filter((at) => !contains(within, pointOf(draft, at)))).toEqual([]);
});

test('a finished maze has no room left, and a drawing has', () => {
  const drawing = DRAWINGS['a name on an empty grid'];
  expect(isUnfinished(drawing)).toBe(true);
  expect(isUnfinished(variantsOf('a name on an empty grid')[0].draft)).toBe(false);
});

test('a grid too small for a maze gets nothing', () => {
  for (const [width, height] of [
    [1, 1],
    [2, 9],
    [9, 1],
    [3, 3],
  ])
    expect(finished(draftOf(blankGrid(width, height)))).toEqual([]);
});
