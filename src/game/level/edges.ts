import { LEFT, NONE, RIGHT, UP } from '../geometry';
import type { Grid } from './grid';
import { Tile } from './tiles';

/** A grid, and whether its opposite edges meet. */
export type Terrain = Grid & { readonly rules: { readonly tunnels: boolean } };

/** The cell one step away, whatever is on it, or NONE past an edge with tunnels off. */
export function adjacent(
  { width, height, rules }: Terrain,
  cell: number,
  direction: number,
): number {
  let wrapped: number;
  if (direction === RIGHT) {
    if ((cell + 1) % width !== 0) return cell + 1;
    wrapped = cell + 1 - width;
  } else if (direction === LEFT) {
    if (cell % width !== 0) return cell - 1;
    wrapped = cell - 1 + width;
  } else if (direction === UP) {
    if (cell >= width) return cell - width;
    wrapped = cell + width * (height - 1);
  } else {
    if (cell < width * (height - 1)) return cell + width;
    wrapped = cell % width;
  }
  return rules.tunnels && wrapped !== cell ? wrapped : NONE;
}

/** Edge cells that tunnels would join; given a distance map, only pairs with an end in reach. */
export function facingOpenings({ width, height, cells }: Grid, reach?: Int32Array): number[] {
  const openings = new Set<number>();
  const consider = (a: number, b: number) => {
    if (reach?.[a] === NONE && reach[b] === NONE) return;
    if (a !== b && cells[a] !== Tile.wall && cells[b] !== Tile.wall) openings.add(a).add(b);
  };
  for (let y = 0; y < height; y++) consider(y * width, y * width + width - 1);
  for (let x = 0; x < width; x++) consider(x, x + width * (height - 1));
  return [...openings].sort((a, b) => a - b);
}
