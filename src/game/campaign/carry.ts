import type { Carry, GameState } from '../engine/state';
import type { Rules } from '../level/rules';

/** Lives lost or earned carry on, so a maze that grants more or fewer lives still does. */
export function carryOn(won: GameState, next: Rules): Carry {
  return { score: won.score, lives: Math.max(1, won.lives + next.lives - won.board.rules.lives) };
}
