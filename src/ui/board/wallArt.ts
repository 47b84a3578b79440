import type { Grid } from '../../game/level/grid';
import type { CanvasContext } from './canvas';
import { bitOf, hinges, likeNeighbours, MASK_BITS } from './neighbours';
import { Pen } from './pen';
import type { Theme } from './themes';

export const wallVariant = (grid: Grid, x: number, y: number): number =>
  likeNeighbours(grid, x, y) | (hinges(grid, x, y) << MASK_BITS);

/** Clockwise from the bottom right. */
const QUARTERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/**
 * Traces one cell's share of the outline of a mass of like cells, `half` out from the origin. Arms
 * run past the cell and are cut off by its edge, so neighbouring cells meet exactly.
 */
export function traceOutline(
  context: CanvasContext,
  cell: number,
  mask: number,
  half: number,
  rounding: number,
): void {
  const joins = (dx: number, dy: number) => (mask & bitOf(dx, dy)) !== 0;
  const corners = QUARTERS.flatMap(([dx, dy]) => {
    const across = [dx * cell, dy * half, 0];
    const along = [dx * half, dy * cell, 0];
    const turn = (radius: number) => [dx * half, dy * half, radius];
    if (!joins(dx, 0) && !joins(0, dy))
      return [turn(joins(-dx, 0) && joins(0, -dy) ? rounding * 2 : rounding)];
    if (!joins(0, dy)) return [across];
    if (!joins(dx, 0)) return [along];
    if (joins(dx, dy)) return [[dx * cell, dy * cell, 0]];
    const inner = [across, turn(cell / 2 - half), along];
    return dx === dy ? inner : inner.reverse();
  });

  const middle = (a: number[], b: number[]) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2] as const;
  context.beginPath();
  context.moveTo(...middle(corners[corners.length - 1], corners[0]));
  corners.forEach(([x, y, radius], at) => {
    const [nextX, nextY] = corners[(at + 1) % corners.length];
    context.arcTo(x, y, nextX, nextY, Math.max(0, radius));
  });
  context.closePath();
}

export function drawWall(
  context: CanvasContext,
  cell: number,
  theme: Theme,
  variant: number,
): void {
  // A wall stops short of its cell's edge, so it holds out a bracket to a gate or lock.
  for (let direction = 0; direction < 4; direction++) {
    if (!((variant >> (MASK_BITS + direction)) & 1)) continue;
    context.save();
    new Pen(context, cell).turn(direction).fill(theme.wallLine, 'M2-3H11V-5H13V5H11V3H2z');
    context.restore();
  }
  const line = Math.max(1, Math.round(cell / 15));
  // Puts the edges of the line on whole pixels.
  const half = cell / 2 - Math.round(cell * 0.19) - line / 2;
  traceOutline(context, cell, variant, half, half);
  context.fillStyle = theme.wallFill;
  context.fill();
  if (theme.wallGlow) {
    context.shadowColor = theme.wallGlow;
    context.shadowBlur = cell * 0.17;
  }
  context.strokeStyle = theme.wallLine;
  context.lineWidth = line;
  context.stroke();
  // A second pass deepens the glow.
  if (theme.wallGlow) context.stroke();
}
