import { cellsAt, type Point } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { isGhost } from '../../game/level/tiles';
import { actorsLost } from '../edits/losses';
import type { Selection } from './selection';
import type { Gesture } from './tools';

/** A gesture in progress. */
export interface Stroke {
  readonly gesture: Gesture;
  readonly erases: boolean;
  /** The selection to go back to, if the stroke is abandoned. */
  readonly before?: Selection;
  /** Where the latest press was. */
  readonly pressedAt: Point;
  /** A click leaves some gestures `waiting`, and the press after that is `closing`. */
  readonly phase: 'pressed' | 'dragged' | 'waiting' | 'closing';
}

/** Tells of actors that a stroke took away, other than those that it was aimed at. */
export function strokeWarning(before: Draft, after: Draft, aimedAt: Point[]): string | undefined {
  const meant = cellsAt(before, aimedAt);
  const isGone = (cell: number) =>
    before.cells[cell] !== after.cells[cell] &&
    !(isGhost(before.cells[cell]) && isGhost(after.cells[cell])) &&
    !meant.includes(cell);
  const lost = actorsLost(before, after, isGone);
  return lost ? `That removed ${lost}.` : undefined;
}
