import { flood } from '../../flood';
import { cellAt, cellsAt, DX, DY, pointOf, type Region, type Size } from '../../geometry';
import { cellsIn } from '../../regions';

export const overlap = (a: Region, b: Region): Region => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** A cell and the eight round it. */
export function around(size: Size, cell: number): number[] {
  const [x, y] = pointOf(size, cell);
  return cellsIn(size, { left: x - 1, top: y - 1, right: x + 2, bottom: y + 2 });
}

export function beside(size: Size, cell: number): number[] {
  const [x, y] = pointOf(size, cell);
  return cellsAt(
    size,
    DX.map((dx, direction) => [x + dx, y + DY[direction]]),
  );
}

export function isOnEdge({ width, height }: Size, cell: number): boolean {
  return cell < width || cell >= width * (height - 1) || (cell + 1) % width <= 1;
}

/** The cells in groups that touch, largest first. */
export function clumps(cells: readonly number[], touching: (cell: number) => number[]): number[][] {
  const left = new Set(cells);
  const groups: number[][] = [];
  for (const seed of left) {
    left.delete(seed);
    groups.push([...flood([seed], (cell) => touching(cell).filter((other) => left.delete(other)))]);
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** Left to right is axis 0, and top to bottom is axis 1. */
export type Axis = 0 | 1;

export function mirrorIn(size: Size, region: Region, axis: Axis, cell: number): number {
  const [x, y] = pointOf(size, cell);
  return cellAt(
    size,
    axis ? [x, region.top + region.bottom - 1 - y] : [region.left + region.right - 1 - x, y],
  );
}
