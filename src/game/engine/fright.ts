import type { Rules } from '../level/rules';
import type { GameState } from './state';
import { reverseGhosts } from './waves';

const WARNING_MS = 3000;

/** Frightened ghosts turn white for this long before the fright ends. A short one warns for its last third. */
export const frightWarningMs = ({ frightMs }: Rules): number =>
  frightMs > WARNING_MS ? WARNING_MS : frightMs / 3;

export function frighten(state: GameState): void {
  const { frightMs, scatter } = state.board.rules;
  if (scatter) reverseGhosts(state);
  if (frightMs === 0) return;
  const until = state.time + frightMs;
  // The wave clock stands still for as long as the fright lasts.
  if (state.waveUntil > 0) state.waveUntil += until - Math.max(state.time, state.frightUntil);
  state.frightUntil = until;
  state.chain = 0;
  for (const ghost of state.ghosts) if (ghost.mode === 'hunting') ghost.mode = 'frightened';
}

export function endFright(state: GameState): void {
  state.frightUntil = state.chain = 0;
  for (const ghost of state.ghosts) if (ghost.mode !== 'eyes') ghost.mode = 'hunting';
}
