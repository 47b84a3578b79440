import { playUpToPlayer } from '../engine/engine';
import { playPlayer, steer } from '../engine/player';
import { moveOfKey } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';

/** The keys that led to a state, last first. Routes share their beginnings. */
export interface Trail {
  readonly key: number;
  readonly before: Trail | undefined;
}

export function movesOf(trail: Trail | undefined): string {
  const moves: string[] = [];
  for (let link = trail; link; link = link.before) moves.push(moveOfKey(link.key));
  return moves.reverse().join('');
}

/**
 * Plays every distinct step from a state, standing still included where the rules allow it, and
 * visits those that lose no life. Returns the time of the latest catch, or -1.
 */
export function forEachSafeStep(
  state: GameState,
  visit: (next: GameState, key: number) => void,
): number {
  const shared = copyState(state);
  playUpToPlayer(shared);
  if (shared.deaths > state.deaths) return shared.time;
  let tried = 0;
  let latestCatch = -1;
  for (let turn = 0; turn <= 4; turn++) {
    const key = turn === 4 ? NONE : turn;
    const outcome = 1 << (steer(state, key) + 1);
    if (tried & outcome) continue;
    tried |= outcome;
    const next = copyState(shared);
    playPlayer(next, key);
    if (next.deaths > state.deaths) latestCatch = Math.max(latestCatch, next.time);
    else if (next.status !== 'lost') visit(next, key);
  }
  return latestCatch;
}

/** Roughly the cost of one step from this state, in units of work, and of keeping it, in words. */
export const weightOf = (state: GameState): number =>
  4 + state.ghosts.length + (state.pellets.length >> 4);
