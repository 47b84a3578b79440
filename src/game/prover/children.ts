import type { GameState } from '../engine/state';
import type { Candidate } from './backtracker';
import { forEachSafeStep, type Trail } from './choices';
import type { Estimate, Guide } from './guides';

/** Visits each safe step from a candidate that does not win. Returns one that does, if any. */
export function forEachChild(
  parent: Candidate,
  guide: Guide,
  visit: (state: GameState, trail: Trail, estimate: Estimate) => void,
): Trail | undefined {
  let win: Trail | undefined;
  forEachSafeStep(parent.state, (state, key) => {
    const trail = { key, before: parent.trail };
    if (state.status === 'won') win = trail;
    else visit(state, trail, guide.estimate(state, parent.estimate));
  });
  return win;
}
