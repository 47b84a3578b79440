import type { Draft, Grid } from './draft';
import { Tile } from './tiles';

export const RIGHT = 0;
export const UP = 1;
export const LEFT = 2;
export const DOWN = 3;
/** No direction, and no cell. */
export const NONE = -1;

export const DX: readonly number[] = [1, 0, -1, 0];
export const DY: readonly number[] = [0, -1, 0, 1];

export const reverseOf = (direction: number): number => direction ^ 2;

export type Walker = 'player' | 'ghost';
export type Terrain = Grid & { readonly rules: Pick<Draft['rules'], 'tunnels'> };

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

/** The one definition of where a step leads: walls, doors and tunnels. */
export function neighbour(
  terrain: Terrain,
  cell: number,
  direction: number,
  walker: Walker,
): number {
  const next = adjacent(terrain, cell, direction);
  if (next === NONE) return NONE;
  const tile = terrain.cells[next];
  return tile === Tile.wall || (tile === Tile.door && walker === 'player') ? NONE : next;
}

/** Steps from the nearest source to each cell, or NONE where there is no way. */
export function distancesFrom(
  terrain: Terrain,
  sources: Iterable<number>,
  walker: Walker,
): Int32Array {
  const distances = new Int32Array(terrain.cells.length).fill(NONE);
  const queue = new Int32Array(terrain.cells.length);
  let end = 0;
  for (const source of sources) {
    distances[source] = 0;
    queue[end++] = source;
  }
  for (let head = 0; head < end; head++) {
    const cell = queue[head];
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(terrain, cell, direction, walker);
      if (next === NONE || distances[next] !== NONE) continue;
      distances[next] = distances[cell] + 1;
      queue[end++] = next;
    }
  }
  return distances;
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
