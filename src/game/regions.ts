import { cellAt, type Point, type Region, type Size } from './geometry';

export const regionBetween = ([x0, y0]: Point, [x1, y1]: Point): Region => ({
  left: Math.min(x0, x1),
  top: Math.min(y0, y1),
  right: Math.max(x0, x1) + 1,
  bottom: Math.max(y0, y1) + 1,
});

export const shifted = ({ left, top, right, bottom }: Region, dx: number, dy: number): Region => ({
  left: left + dx,
  top: top + dy,
  right: right + dx,
  bottom: bottom + dy,
});

export function cellsIn(size: Size, { left, top, right, bottom }: Region): number[] {
  const cells: number[] = [];
  for (let y = Math.max(0, top); y < Math.min(size.height, bottom); y++)
    for (let x = Math.max(0, left); x < Math.min(size.width, right); x++)
      cells.push(cellAt(size, [x, y]));
  return cells;
}

export const inset = ({ left, top, right, bottom }: Region, by: number): Region => ({
  left: left + by,
  top: top + by,
  right: right - by,
  bottom: bottom - by,
});
