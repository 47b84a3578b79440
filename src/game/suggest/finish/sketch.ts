import { contains, pointOf, wholeOf, type Region } from '../../geometry';
import type { Draft } from '../../level/draft';
import { isPellet, Tile } from '../../level/tiles';
import { cellsIn, inset } from '../../regions';
import { areaOf } from './background';
import { around, beside, clumps, isOnEdge, mirrorIn, type Axis } from './cells';

/** What may become of a cell. */
export const Role = {
  /** It was drawn, or is not selected. */
  kept: 0,
  /** Wall or corridor. */
  free: 1,
  /** The corridor round a picture. */
  clear: 2,
  border: 3,
  /** The rock round a carving, which only a doorway may cross. */
  shell: 4,
} as const;

/** A drawing, read for what must stay and what is to be filled. */
export interface Sketch {
  readonly draft: Draft;
  readonly blank: Tile;
  readonly within: Region;
  readonly area: Region;
  readonly roles: Uint8Array;
  /** Actors, gadgets and stray pellets, which belong in a corridor rather than beside one. */
  readonly stops: readonly number[];
  /** The way that new corridors are mirrored, as far as the drawing allows. */
  readonly axis: Axis;
  /** A ghost house of our own, with the corridor round it. */
  readonly house?: readonly number[];
  /** Whether bare carvings stay shut, since doorways make letters hard to read. */
  readonly isInscription?: boolean;
}

/** Fewer pellets or gadgets than this are no picture. */
const LEAST_PICTURE = 4;

/** A stub or speck of wall in the crook of a letter would read as part of it. */
function clearNooks(draft: Draft, roles: Uint8Array): void {
  const near = (cell: number, role: number) =>
    beside(draft, cell).filter((at) => roles[at] === role);
  for (const sides of [3, 4]) {
    const nooks = [...roles.keys()].filter(
      (cell) => roles[cell] === Role.free && near(cell, Role.clear).length >= sides,
    );
    for (const cell of nooks) roles[cell] = Role.clear;
  }
}

export function readSketch(draft: Draft, blank: Tile, within: Region): Sketch {
  const { cells } = draft;
  const area = areaOf(draft, within);
  const roles = new Uint8Array(cells.length);
  const isTunnel = (cell: number) =>
    blank !== Tile.wall &&
    beside(draft, cell).filter((other) => isOnEdge(draft, other) && cells[other] === Tile.wall)
      .length === 2;
  for (const cell of cellsIn(draft, within)) {
    if (cells[cell] !== blank) continue;
    if (!isOnEdge(draft, cell)) roles[cell] = Role.free;
    else if (!isTunnel(cell)) roles[cell] = Role.border;
  }
  const surround = (picture: readonly number[], role: number) => {
    const ring = picture.flatMap((cell) => around(draft, cell));
    for (const cell of ring) if (roles[cell] === Role.free) roles[cell] = role;
    return ring.filter((cell) => roles[cell] === role);
  };
  const drawn = cellsIn(draft, inset(wholeOf(draft), 1)).filter((cell) => cells[cell] !== blank);
  const pictureOf = (isPart: (tile: number) => boolean) =>
    clumps(
      drawn.filter((cell) => isPart(cells[cell])),
      (cell) => around(draft, cell),
    )
      .filter((clump) => clump.length >= LEAST_PICTURE)
      .flat();
  const picture = new Set(
    blank === Tile.wall
      ? [...drawn.filter((cell) => cells[cell] === Tile.floor), ...pictureOf(() => true)]
      : [
          ...drawn.filter((cell) => cells[cell] === Tile.wall || cells[cell] === Tile.door),
          ...pictureOf(isPellet),
        ],
  );
  surround(blank === Tile.wall ? surround([...picture], Role.shell) : [...picture], Role.clear);
  clearNooks(draft, roles);
  const stops = drawn.filter((cell) => !picture.has(cell) && contains(area, pointOf(draft, cell)));
  const isMirrored = (axis: Axis) =>
    [...picture]
      .filter((cell) => contains(area, pointOf(draft, cell)))
      .every((cell) => picture.has(mirrorIn(draft, area, axis, cell)));
  const axis = !isMirrored(0) && isMirrored(1) ? 1 : 0;
  return { draft, blank, within, area, roles, stops, axis };
}

/** Whether the rock holds several separate carvings, as a word does. */
export function hasLetters({ draft, blank, area }: Sketch): boolean {
  const carved = cellsIn(draft, area).filter((cell) => draft.cells[cell] === Tile.floor);
  return blank === Tile.wall && clumps(carved, (cell) => beside(draft, cell)).length > 1;
}

/** Gives a chase a ghost house, as near the middle as it can stand with walls all round it. */
export function withHouse(sketch: Sketch): Sketch | undefined {
  const { draft, area, roles, stops } = sketch;
  const across = area.right - area.left;
  if (draft.cells.includes(Tile.door) || across < 15 || area.bottom - area.top < 15) return;
  const [width, height] = across >= 22 ? [8 - (across % 2), 5] : [6 - (across % 2), 3];
  const left = area.left + (across - width) / 2;
  const middle = (area.top + area.bottom - height) / 2 - 1;
  const sites = Array.from({ length: draft.height }, (_, top) => ({
    left,
    top,
    right: left + width,
    bottom: top + height,
  })).sort((a, b) => Math.abs(a.top - middle) - Math.abs(b.top - middle));
  const site = sites.find(
    (box) =>
      cellsIn(draft, inset(box, -2)).every((cell) => roles[cell] === Role.free) &&
      !stops.some((cell) => contains(inset(box, -3), pointOf(draft, cell))),
  );
  if (!site) return;
  const housed = {
    ...sketch,
    draft: { ...draft, cells: draft.cells.slice() },
    roles: roles.slice(),
  };
  const build = (box: Region, tile: Tile, role: number) => {
    for (const cell of cellsIn(draft, box)) {
      housed.draft.cells[cell] = tile;
      housed.roles[cell] = role;
    }
  };
  const jamb = (width - 1) >> 1;
  build(inset(site, -1), Tile.floor, Role.kept);
  build(site, Tile.wall, Role.kept);
  build(inset(site, 1), Tile.floor, Role.kept);
  const door = { ...site, left: left + jamb, right: site.right - jamb, bottom: site.top + 1 };
  build(door, Tile.door, Role.kept);
  return { ...housed, house: cellsIn(draft, inset(site, -1)) };
}
