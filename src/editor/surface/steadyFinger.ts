import type { Point } from '../../game/geometry';

/**
 * How far past a cell's side a finger must go to leave it: when heading that way, and when only
 * drifting. Each is in cells, up to a limit in CSS pixels, since large cells are easy to stay in.
 */
const TURN = { cells: 0.3, pixels: 12 };
const DRIFT = { cells: 0.9, pixels: 24 };
/** The heading is taken over this many cells, so that a tremor is no change of course. */
const HEADING_CELLS = 0.8;

/**
 * Turns the places of a finger, in fractions of cells, into the cells that it means. A tap that
 * rolls stays in its cell, and with `keepsLane` a wobbly stroke stays in its row or column.
 */
export function steadyFinger(
  start: Point,
  cellPixels: number,
  keepsLane: boolean,
): (place: Point) => Point {
  const slackOf = ({ cells, pixels }: typeof TURN) => Math.min(cells, pixels / cellPixels);
  const cell: [number, number] = [Math.floor(start[0]), Math.floor(start[1])];
  let behind = start;
  let lane: number | undefined;
  return (place) => {
    const [dx, dy] = [place[0] - behind[0], place[1] - behind[1]];
    const kept = Math.min(1, HEADING_CELLS / Math.hypot(dx, dy));
    behind = [place[0] - dx * kept, place[1] - dy * kept];
    const heading = Math.abs(dx) >= Math.abs(dy) ? 0 : 1;
    for (const axis of [heading, 1 - heading]) {
      const isFree = keepsLane ? axis === lane : lane !== undefined;
      const slack = isFree ? 0 : slackOf(axis === heading ? TURN : DRIFT);
      if (Math.abs(place[axis] - cell[axis] - 0.5) < 0.5 + slack) continue;
      cell[axis] = Math.floor(place[axis]);
      if (axis === heading) lane = axis;
    }
    return [...cell];
  };
}
