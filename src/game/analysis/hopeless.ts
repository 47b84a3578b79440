import type { GameState } from '../engine/state';
import { exhaust } from '../prover/exhaust';
import { limited, type Work } from '../work';

/** True only when no continuation at all wins, spare lives included. False when unsure. */
export function* hopeless(state: GameState): Work<boolean> {
  if (state.status !== 'playing') return state.status === 'lost';
  if (state.ghosts.length > 0 && (state.lives > 1 || state.board.rules.lives > 1)) return false;
  const end = yield* limited(exhaust(state), 500_000);
  return end !== undefined && end.outcome !== 'won' && end.outcome !== 'undecided';
}
