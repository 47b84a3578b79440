import { contains, pointOf, type Region } from '../../game/geometry';
import { portalGroups, tileCensus } from '../../game/level/census';
import type { Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { isPortal, Tile, TILES } from '../../game/level/tiles';
import { paint, reflectionsOf, type Mirror } from './paint';

const NUMBERS = TILES.map(({ tile }) => tile).filter(isPortal);

/** The lowest number that a census has exactly so many of. */
const numberWith = (counts: Int32Array, count: number): Tile | undefined =>
  NUMBERS.find((tile) => counts[tile] === count);

/** One portal finishes an open pair if there is one. Otherwise, and for two, it takes a new number. */
const numberFor = (counts: Int32Array, ends: number): Tile | undefined =>
  (ends === 1 ? numberWith(counts, 1) : undefined) ?? numberWith(counts, 0);

/** The portal that the next click would place; none if every pair is complete. */
export const nextPortal = (grid: Grid): Tile | undefined => numberFor(tileCensus(grid), 1);

/** The cell of the portal that the next click would give a twin. */
export const portalAwaitingTwin = (grid: Grid): number | undefined =>
  portalGroups(grid).find((group) => group.length === 1)?.[0];

/** Each of these is a pair, or one end. Undefined if there are too few numbers for them all. */
function withPortals(draft: Draft, groups: readonly (readonly number[])[]): Draft | undefined {
  const cells = draft.cells.slice();
  const counts = tileCensus(draft);
  for (const ends of groups) {
    const tile = numberFor(counts, ends.length);
    if (tile === undefined) return undefined;
    for (const cell of ends) cells[cell] = tile;
    counts[tile] += ends.length;
  }
  return { ...draft, cells };
}

/** A clicked portal's twin is its own reflection, and a dragged pair is reflected as a new pair. */
function withReflections(draft: Draft, ends: number[], mirror: Mirror): number[][] {
  const images = reflectionsOf(draft, mirror).map((reflection) => ends.map(reflection.cell));
  const taken = new Set(ends);
  const isFree = (cell: number) =>
    !taken.has(cell) && !isPortal(draft.cells[cell]) && draft.cells[cell] !== Tile.player;
  for (const image of images) if (image.every(isFree)) for (const cell of image) taken.add(cell);
  const all = [...taken];
  const pairs = Math.max(1, all.length >> 1);
  return Array.from({ length: pairs }, (_, pair) => all.slice(2 * pair, 2 * pair + 2));
}

/**
 * What the Portal brush does between two cells, which are the same for a click. A click places one
 * end and a drag both. Dragging a portal moves it, or gives it a twin if it has none. No portal is
 * ever covered. Undefined when the numbers have run out.
 */
export function drawPortals(
  draft: Draft,
  from: number,
  to: number,
  mirror: Mirror,
): Draft | undefined {
  const counts = tileCensus(draft);
  const [first, last] = [draft.cells[from], draft.cells[to]];
  if (isPortal(first) && isPortal(last)) return draft;
  if (isPortal(first) || (isPortal(last) && counts[last] === 1)) {
    const cells = draft.cells.slice();
    cells[from] = cells[to] = isPortal(first) ? first : last;
    if (isPortal(first) && counts[first] > 1) cells[from] = Tile.floor;
    return { ...draft, cells };
  }
  const ends = from === to || isPortal(last) ? [from] : [from, to];
  const finishesPair = ends.length === 1 && numberWith(counts, 1) !== undefined;
  return withPortals(draft, finishesPair ? [ends] : withReflections(draft, ends, mirror));
}

/** A typed number is kept unless its pair is complete, when this is a click of the brush. */
export function typePortal(
  draft: Draft,
  cell: number,
  tile: Tile,
  mirror: Mirror,
): Draft | undefined {
  const count = tileCensus(draft)[tile];
  if (count >= 2) return drawPortals(draft, cell, cell, mirror);
  return paint(draft, count === 0 ? withReflections(draft, [cell], mirror)[0] : [cell], tile);
}

/**
 * A piece as it can be put on `region` of a grid with no number used three times. Its portals keep
 * their numbers where they can, then take others, and become floor when there are none left.
 */
export function renumbered(piece: Grid, grid: Grid, region: Region): Grid {
  const groups = portalGroups(piece);
  if (groups.length === 0) return piece;
  const counts = new Int32Array(TILES.length);
  for (const cell of portalGroups(grid).flat())
    if (!contains(region, pointOf(grid, cell))) counts[grid.cells[cell]]++;
  const clashing: number[][] = [];
  for (const group of groups) {
    const tile = piece.cells[group[0]];
    if (counts[tile] + group.length <= 2) counts[tile] += group.length;
    else while (group.length > 0) clashing.push(group.splice(0, 2));
  }
  // Two single ends in one piece were never twins, and so only the grid's own pairs are finished.
  const cells = piece.cells.slice();
  for (const tile of NUMBERS)
    if (piece.cells.includes(tile) && counts[tile] === 1) counts[tile] = 2;
  for (const ends of clashing) {
    const tile = numberFor(counts, ends.length);
    for (const cell of ends) cells[cell] = tile ?? Tile.floor;
    if (tile !== undefined) counts[tile] = 2;
  }
  return { ...piece, cells };
}

/** The portals with no twin: those alone with their number, and those past the first two. */
export const strayPortals = (grid: Grid): number[] =>
  portalGroups(grid).flatMap((group) => (group.length === 1 ? group : group.slice(2)));

/**
 * Pairs the strays with each other. An odd one gets a new twin where `placeFor` says, and any that
 * are left with no number or no place are taken away.
 */
export function pairPortals(draft: Draft, placeFor: (cell: number) => number | undefined): Draft {
  const strays = strayPortals(draft);
  const cells = draft.cells.slice();
  for (const cell of strays) cells[cell] = Tile.floor;
  const counts = tileCensus({ ...draft, cells });
  for (let at = 0; at < strays.length; at += 2) {
    const [cell, twin = placeFor(cell)] = strays.slice(at, at + 2);
    const tile = counts[draft.cells[cell]] === 0 ? draft.cells[cell] : numberWith(counts, 0);
    if (tile === undefined || twin === undefined) break;
    cells[cell] = cells[twin] = tile;
    counts[tile] = 2;
  }
  return { ...draft, cells };
}
