import { clamp, NONE, type Point, type Region } from '../../game/geometry';
import { adjacent } from '../../game/level/edges';
import type { Grid } from '../../game/level/grid';

export const nearestOnGrid = ({ width, height }: Grid, [x, y]: Point): Point => [
  clamp(x, 0, width - 1),
  clamp(y, 0, height - 1),
];

/** Each point shares an edge with the one before, since a diagonal cannot be walked. */
export function lineBetween([x0, y0]: Point, [x1, y1]: Point): Point[] {
  const [across, down] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
  const points: Point[] = [[x0, y0]];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    points.push([x0 + x * Math.sign(x1 - x0), y0 + y * Math.sign(y1 - y0)]);
  }
  return points;
}

/** Once round the rectangle between two corners, setting off along the row. A thin one is a line. */
export function loopBetween(start: Point, end: Point): Point[] {
  if (start[0] === end[0] || start[1] === end[1]) return lineBetween(start, end);
  const corners: Point[] = [start, [end[0], start[1]], end, [start[0], end[1]], start];
  return [start, ...corners.slice(1).flatMap((to, at) => lineBetween(corners[at], to).slice(1))];
}

export function rectangleCells(
  { width, height }: Grid,
  { left, top, right, bottom }: Region,
  filled: boolean,
): number[] {
  const cells: number[] = [];
  for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
      if (filled || x === left || x === right - 1 || y === top || y === bottom - 1)
        cells.push(y * width + x);
    }
  }
  return cells;
}

/** The patch of joined cells round `seed` that `belongs` accepts. `seen` is marked as it goes. */
export function patchAt(
  grid: Grid,
  seed: number,
  belongs: (tile: number) => boolean,
  seen: Uint8Array,
): number[] {
  const terrain = { ...grid, rules: { tunnels: false } };
  const patch = [seed];
  seen[seed] = 1;
  for (const cell of patch) {
    for (let direction = 0; direction < 4; direction++) {
      const next = adjacent(terrain, cell, direction);
      if (next === NONE || seen[next] || !belongs(grid.cells[next])) continue;
      seen[next] = 1;
      patch.push(next);
    }
  }
  return patch;
}
