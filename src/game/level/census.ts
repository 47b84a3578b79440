import type { Grid } from './grid';
import { isPortal, TILES, type Gadget } from './tiles';

/** How many there are of each tile, by tile number. */
export function tileCensus({ cells }: Grid): Int32Array {
  const counts = new Int32Array(TILES.length);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  return counts;
}

export function cellsWith({ cells }: Grid, tile: number): number[] {
  const found: number[] = [];
  for (let at = cells.indexOf(tile); at >= 0; at = cells.indexOf(tile, at + 1)) found.push(at);
  return found;
}

export function gadgetsIn(grid: Grid): Gadget[] {
  const counts = tileCensus(grid);
  return [
    ...new Set(TILES.flatMap(({ tile, gadget }) => (gadget && counts[tile] > 0 ? [gadget] : []))),
  ];
}

const PORTALS = TILES.map(({ tile }) => tile).filter(isPortal);

/** The cells of each portal number that is in use. A playable maze has exactly two of each. */
export const portalGroups = (grid: Grid): number[][] =>
  PORTALS.map((tile) => cellsWith(grid, tile)).filter((group) => group.length > 0);

/** From each portal that has exactly one twin, to that twin. */
export function twinsOf(grid: Grid): Map<number, number> {
  const twins = new Map<number, number>();
  for (const [first, second, third] of portalGroups(grid))
    if (second !== undefined && third === undefined) twins.set(first, second).set(second, first);
  return twins;
}
