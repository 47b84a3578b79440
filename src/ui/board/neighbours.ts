import { DX, DY } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { isGate, Tile } from '../../game/level/tiles';

// A cell's picture depends on the eight cells round it and no others, so a change repaints only those.

export const bitOf = (dx: number, dy: number): number => 1 << ((dy + 1) * 3 + dx + 1);

/** Which of the cells round one hold the same tile. */
export function likeNeighbours({ width, height, cells }: Grid, x: number, y: number): number {
  const tile = cells[y * width + x];
  let mask = 0;
  for (let dy = y > 0 ? -1 : 0; dy <= (y < height - 1 ? 1 : 0); dy++) {
    for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
      if (cells[(y + dy) * width + x + dx] === tile) mask |= bitOf(dx, dy);
    }
  }
  return mask;
}

/** Variants keep anything more above the nine bits of such a mask. */
export const MASK_BITS = 9;

const tileAt = ({ width, height, cells }: Grid, x: number, y: number) =>
  x >= 0 && x < width && y >= 0 && y < height ? cells[y * width + x] : Tile.floor;

/** Gates and locks, which hang between walls. */
const isHung = (tile: number): boolean => tile === Tile.lock || isGate(tile);

/** 1 for a gate or lock that runs up and down between its supports, 0 for one that runs across. */
export function hangsUpright(grid: Grid, x: number, y: number): number {
  const [right, up, left, down] = DX.map((dx, direction) => {
    const tile = tileAt(grid, x + dx, y + DY[direction]);
    return tile === Tile.wall ? 2 : Number(isHung(tile));
  });
  return Number(up + down > left + right);
}

/** A bit for each direction in which a gate or lock hangs from this wall. */
export function hinges(grid: Grid, x: number, y: number): number {
  let sides = 0;
  for (let direction = 0; direction < 4; direction++) {
    const dx = DX[direction];
    const dy = DY[direction];
    if (
      isHung(tileAt(grid, x + dx, y + dy)) &&
      tileAt(grid, x + dx + dy, y + dy + dx) !== Tile.wall &&
      tileAt(grid, x + dx - dy, y + dy - dx) !== Tile.wall
    )
      sides |= 1 << direction;
  }
  return sides;
}
