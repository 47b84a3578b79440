import { playMoment } from '../../../game/engine/engine';
import { EARSHOT } from '../../../game/engine/ghosts';
import { copyState, type GameState } from '../../../game/engine/state';
import { targetOf } from '../../../game/engine/targets';
import { clamp, NONE } from '../../../game/geometry';
import type { CanvasContext } from '../../board/canvas';
import type { Stamps } from '../../board/stamps';
import type { BoardView } from '../boardView';

const CELLS_AHEAD = 6;
const MOST_MOMENTS = 400;
/** By look. They differ so that none hides another; the chaser's and sleeper's go round the player. */
const RING_CELLS = [0.75, 0.38, 0.46, 0.54, 0.62, 0.9];

/** Each ghost's next cells if the player keeps going as they are. */
function nextCells(state: GameState): number[][] {
  const future = copyState(state);
  const paths = state.ghosts.map(({ cell }) => [cell]);
  const until = state.time + CELLS_AHEAD * state.board.rules.ghostStepMs;
  for (
    let moments = 0;
    moments < MOST_MOMENTS && future.status === 'playing' && future.time < until;
    moments++
  ) {
    playMoment(future, NONE);
    if (future.deaths > state.deaths) break;
    future.ghosts.forEach(({ cell, mode }, index) => {
      if (mode !== 'resting' && cell !== paths[index].at(-1)) paths[index].push(cell);
    });
  }
  return paths.map((path) => path.slice(1));
}

/** Outlines the cells on which the player would wake a sleeper whose cell's middle is at `x`, `y`. */
function paintEarshot(context: CanvasContext, size: number, x: number, y: number): void {
  context.save();
  context.translate(x, y);
  context.beginPath();
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let row = 0; row <= EARSHOT; row++) {
      context.lineTo((EARSHOT - row + 0.5) * size, (row - 0.5) * size);
      context.lineTo((EARSHOT - row + 0.5) * size, (row + 0.5) * size);
    }
    context.rotate(Math.PI / 2);
  }
  context.closePath();
  context.globalAlpha = 0.16;
  context.fill();
  context.globalAlpha = 0.8;
  context.lineWidth = Math.max(1, size / 16);
  context.setLineDash([size / 6]);
  context.stroke();
  context.restore();
}

/**
 * Draws where each ghost will go and what it aims at or can hear. The context's origin is the maze's
 * corner, and `onMark` hears the middle and reach of each mark, in pixels.
 */
function paintGhostSight(
  context: CanvasContext,
  { cell: size, theme }: Stamps,
  state: GameState,
  paths: number[][],
  onMark: (x: number, y: number, reach: number) => void,
): void {
  const { level, columnOf, rowOf } = state.board;
  context.lineWidth = Math.max(1, size / 10);
  paths.forEach((path, index) => {
    const { look } = level.ghosts[index];
    context.strokeStyle = context.fillStyle = theme.ghosts[look];
    const { cell: at, asleep } = state.ghosts[index];
    if (asleep) {
      const [x, y] = [(columnOf[at] + 0.5) * size, (rowOf[at] + 0.5) * size];
      paintEarshot(context, size, x, y);
      onMark(x, y, (EARSHOT + 1) * size);
    }
    path.forEach((cell, ahead) => {
      context.globalAlpha = 0.6 - (0.4 * ahead) / path.length;
      context.beginPath();
      context.roundRect(
        (columnOf[cell] + 0.2) * size,
        (rowOf[cell] + 0.2) * size,
        size * 0.6,
        size * 0.6,
        size / 6,
      );
      context.fill();
      onMark((columnOf[cell] + 0.5) * size, (rowOf[cell] + 0.5) * size, 0.4 * size);
    });
    context.globalAlpha = 1;
    const target = targetOf(state, index);
    if (!target) return;
    const x = (clamp(target.x, 0, level.width - 1) + 0.5) * size;
    const y = (clamp(target.y, 0, level.height - 1) + 0.5) * size;
    const radius = size * RING_CELLS[look];
    onMark(x, y, 1.3 * radius + context.lineWidth);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      context.moveTo(x + dx * radius * 0.6, y + dy * radius * 0.6);
      context.lineTo(x + dx * radius * 1.3, y + dy * radius * 1.3);
    }
    context.stroke();
  });
}

export class GhostSight {
  private known: { state: GameState; moment: number; paths: number[][] } | undefined;

  draw(state: GameState, { surface, stamps }: BoardView): void {
    // By turns, the player may step long after the ghosts, at the same game time.
    const moment = state.time + state.nextMoveAt;
    if (this.known?.state !== state || this.known.moment !== moment)
      this.known = { state, moment, paths: nextCells(state) };
    surface.context.save();
    paintGhostSight(surface.context, stamps, state, this.known.paths, (x, y, reach) =>
      surface.spoil(Math.floor(x - reach), Math.floor(y - reach), Math.ceil(2 * reach) + 1),
    );
    surface.context.restore();
  }
}
