import { clamp, wholeOf, type Region } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { LIMITS } from '../../game/level/limits';
import { shifted } from '../../game/regions';
import { overlay, pieceOf } from './pieces';

/** What earlier resizes cut off, so that growing again brings it back. */
export interface Offcut {
  readonly whole: Grid;
  /** Where the maze's top left corner now lies on `whole`. */
  readonly left: number;
  readonly top: number;
}

/** `bounds` are the new edges, in the maze's present cells. */
export function resize(
  draft: Draft,
  bounds: Region,
  earlier?: Offcut,
): { draft: Draft; offcut: Offcut } {
  const { whole, left, top } = earlier ?? { whole: draft, left: 0, top: 0 };
  const grid = pieceOf(whole, shifted(bounds, left, top));
  overlay(grid, grid.cells, draft, -bounds.left, -bounds.top);
  return {
    draft: { ...draft, ...grid },
    offcut: { whole, left: left + bounds.left, top: top + bounds.top },
  };
}

/** The anchor is 0, 0.5 or 1 along each side: the part of the maze that stays put. */
export function anchoredBounds(
  grid: Grid,
  width: number,
  height: number,
  [x, y]: readonly number[],
): Region {
  const left = Math.trunc((grid.width - width) * x) || 0;
  const top = Math.trunc((grid.height - height) * y) || 0;
  return { left, top, right: left + width, bottom: top + height };
}

export const EDGES = ['left', 'top', 'right', 'bottom'] as const;
export type Edge = (typeof EDGES)[number];

/** The bounds after one edge has moved right or down by some cells. */
export function moveEdge(grid: Grid, edge: Edge, by: number): Region {
  const length = edge === 'left' || edge === 'right' ? grid.width : grid.height;
  const isNear = edge === 'left' || edge === 'top';
  const wanted = clamp(isNear ? length - by : length + by, 1, LIMITS.side);
  return { ...wholeOf(grid), [edge]: isNear ? length - wanted : wanted };
}
