import type { Chance } from '../engine/random';
import type { Region } from '../geometry';
import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';
import { inset, regionBetween } from '../regions';

/** Cuts a style's mirrored corridors, full of pellets, out of solid wall. */
export type Carver = (
  grid: Grid,
  wanted: { readonly house: boolean; readonly tunnels: boolean },
  chance: Chance,
) => {
  /** The corridor round the house, if one is wanted. */
  readonly ring: Region;
  /** Rows that are open at both sides, for tunnels. */
  readonly tunnelRows: readonly number[];
};

export function paint(
  { cells, width }: Grid,
  { left, top, right, bottom }: Region,
  tile: Tile,
): void {
  for (let y = top; y < bottom; y++) cells.fill(tile, y * width + left, y * width + right);
}

/** A ring for the house in the middle of the grid, which is small in a small maze. */
export function middleRing({ width, height }: Grid): Region {
  const left = (width >> 1) - (width < 26 ? 4 : 5) + (width % 2);
  const tall = height < 26 ? 5 : 7;
  const top = (height - tall) >> 1;
  return { left, top, right: width - left, bottom: top + tall };
}

/** Returns the cells where ghosts may start, from the middle out. */
export function buildHouse(grid: Grid, ring: Region): number[] {
  const { width } = grid;
  const room = inset(ring, 2);
  paint(grid, ring, Tile.floor);
  paint(grid, inset(ring, 1), Tile.wall);
  paint(grid, room, Tile.floor);
  const top = ring.top + 1;
  paint(grid, regionBetween([(width - 1) >> 1, top], [width >> 1, top]), Tile.door);
  const row = (room.top + room.bottom) >> 1;
  const offCentre = (cell: number) => Math.abs(2 * (cell % width) + 1 - width);
  return Array.from({ length: room.right - room.left }, (_, x) => row * width + room.left + x).sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
}
