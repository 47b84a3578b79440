import { frightWarningMs } from '../../../game/engine/fright';
import { clamp } from '../../../game/geometry';
import { ghostColour } from '../../board/actorArt';
import { circle } from '../../board/pen';
import type { Stamp } from '../../board/stamps';
import type { Box } from '../boardLayout';
import type { BoardView } from '../boardView';
import type { PlayState } from '../playState';
import { positionOf } from '../scene';
import type { Brush } from './brush';

/** A ghost is pointed to when it is within this many cells of the view's edge. */
const NEAR_CELLS = 8;
/** How far inside the edge a pointer's middle is, in cells. */
const INSET = 1;
const BEARINGS = 24;

/** How many cells a place is beyond the view's edge; 0 or less when it is in view. */
const beyond = ({ left, top, width, height }: Box, x: number, y: number) =>
  Math.max(left - x - 0.5, x + 0.5 - left - width, top - y - 0.5, y + 0.5 - top - height);

/** A badge at the view's edge, with its tip towards a place outside. */
function point(
  brush: Brush,
  view: Box,
  x: number,
  y: number,
  colour: string,
  icon: Stamp,
  alpha = 1,
) {
  const inside = (at: number, from: number, length: number) => {
    const inset = Math.min(INSET, length / 2);
    return clamp(at, from + inset - 0.5, from + length - inset - 0.5);
  };
  const [atX, atY] = [inside(x, view.left, view.width), inside(y, view.top, view.height)];
  const bearing = Math.round((Math.atan2(atY - y, x - atX) / (2 * Math.PI)) * BEARINGS);
  const { background } = brush.stamps.theme;
  const badge = brush.stamps.drawing(
    `pointer${colour}${bearing}`,
    (pen) =>
      pen
        .turn((4 * bearing) / BEARINGS)
        .fill(colour, 'M12.8 0L5.5-5.4V5.4z')
        .fill(background, circle(0, 0, 7.4))
        .line(colour, 1, circle(0, 0, 7.4)),
    2,
  );
  brush.place(badge, atX, atY, alpha);
  brush.place(icon, atX, atY, alpha, (0.78 * brush.stamps.cell) / icon.width);
}

/** Points to what a following camera leaves out: near ghosts, the last pellets, and then the way out. */
export function composePointers(
  play: PlayState,
  brush: Brush,
  { camera, shown }: Pick<BoardView, 'camera' | 'shown'>,
  lastPellets: readonly number[],
): void {
  const { run } = play;
  const { state, glides } = run;
  const { columnOf, rowOf, level, rules } = state.board;
  const { stamps } = brush;
  const { theme } = stamps;
  if (run.isStopped) return;
  const isLeaving = state.pelletsLeft === 0;
  for (const cell of isLeaving ? shown.waysOut : lastPellets) {
    const [x, y] = [columnOf[cell], rowOf[cell]];
    if (beyond(camera, x, y) <= 0) continue;
    const icon = isLeaving
      ? stamps.opaqueTerrain(shown.grid, x, y)
      : stamps.drawing('pelletIcon', (pen) => pen.fill(theme.pellet, circle(0, 0, 7)));
    point(brush, camera, x, y, isLeaving ? theme.wayOut : theme.pellet, icon);
  }
  const warns = state.frightUntil - run.clock <= frightWarningMs(rules);
  for (let index = 0; index < state.ghosts.length; index++) {
    const { mode, cell, asleep } = state.ghosts[index];
    if (mode === 'eyes' || mode === 'resting' || asleep) continue;
    if (beyond(camera, columnOf[cell], rowOf[cell]) > NEAR_CELLS + 1) continue;
    const glide = glides[index + 1];
    const { x, y } = positionOf(play, run, glide, theme.glyphs);
    const away = beyond(camera, x, y);
    if (away <= 0 || away >= NEAR_CELLS) continue;
    const { look } = level.ghosts[index];
    const guise = mode === 'frightened' && warns ? 'warning' : mode;
    const icon = stamps.ghost(look, guise, glide.direction, 0);
    point(brush, camera, x, y, ghostColour(theme, look, guise), icon, 3 * (1 - away / NEAR_CELLS));
  }
}
