import type { GameEvent, Listener } from './events';
import type { GameState } from './state';

export const POINTS = { pellet: 10, power: 50, fruit: 100, treat: 100, ghost: 200 };
export const EXTRA_LIFE_SCORE = 10_000;

export function award(
  state: GameState,
  type: GameEvent['type'],
  points: number,
  listener?: Listener,
): void {
  const earnsLife = state.score < EXTRA_LIFE_SCORE && state.score + points >= EXTRA_LIFE_SCORE;
  state.score += points;
  listener?.({ type, cell: state.cell, points });
  if (earnsLife && state.board.rules.lives > 1) {
    state.lives++;
    listener?.({ type: 'life', cell: state.cell, points: 0 });
  }
}
