import type { GameState } from '../../game/engine/state';
import { clamp, pointOf, type Point } from '../../game/geometry';
import { followingCell } from './boardLayout';

/** Where on the maze a tap on the stage fell, in cells. It may be beyond the edge. */
export function tappedPlace(stage: HTMLElement, state: GameState, tap: PointerEvent): Point {
  const { level } = state.board;
  const view = (stage.querySelector('.board') ?? stage).getBoundingClientRect();
  const follows = stage.querySelector('.minimap:not([hidden])') !== null;
  const cell = follows
    ? followingCell(devicePixelRatio) / devicePixelRatio
    : view.width / level.width;
  const along = (pixels: number, player: number, seen: number, cells: number) =>
    (pixels + clamp((player + 0.5) * cell - seen / 2, 0, cells * cell - seen)) / cell - 0.5;
  const [x, y] = pointOf(level, state.cell);
  return [
    along(tap.clientX - view.left, x, view.width, level.width),
    along(tap.clientY - view.top, y, view.height, level.height),
  ];
}
