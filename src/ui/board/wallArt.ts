import type { Grid } from '../../game/level/grid';
import { Tile } from '../../game/level/tiles';
import type { CanvasContext } from './canvas';
import type { Theme } from './themes';

const bitOf = (dx: number, dy: number) => 1 << ((dy + 1) * 3 + dx + 1);

/** Which of the cells round a wall are walls too. */
export function wallMask({ width, height, cells }: Grid, x: number, y: number): number {
  let mask = 0;
  for (let dy = y > 0 ? -1 : 0; dy <= (y < height - 1 ? 1 : 0); dy++) {
    for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
      if (cells[(y + dy) * width + x + dx] === Tile.wall) mask |= bitOf(dx, dy);
    }
  }
  return mask;
}

/** Clockwise from the bottom right. */
const QUARTERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/**
 * Draws one cell's share of the wall outline, centred on the origin. Arms run past the cell and are
 * cut off by its edge, so neighbouring cells meet exactly.
 */
export function drawWall(context: CanvasContext, cell: number, theme: Theme, mask: number): void {
  const line = Math.max(1, Math.round(cell / 15));
  // Puts the edges of the line on whole pixels.
  const half = cell / 2 - Math.round(cell * 0.19) - line / 2;
  const joins = (dx: number, dy: number) => (mask & bitOf(dx, dy)) !== 0;
  const corners = QUARTERS.flatMap(([dx, dy]) => {
    const across = [dx * cell, dy * half, 0];
    const along = [dx * half, dy * cell, 0];
    const turn = (radius: number) => [dx * half, dy * half, radius];
    if (!joins(dx, 0) && !joins(0, dy))
      return [turn(joins(-dx, 0) && joins(0, -dy) ? half * 2 : half)];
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
