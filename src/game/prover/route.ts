import { playUpToPlayer, step } from '../engine/engine';
import { steer } from '../engine/player';
import { keyOfMove, moveOfKey, playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';

export interface Route {
  readonly moves: string;
  /** The game's clock at the win. */
  readonly timeMs: number;
  /** Whether it is proved that no route wins in fewer steps without losing a life. */
  readonly shortest: boolean;
}

/** No route is offered until the engine has played it to a win with no life lost. */
export function checkRoute(start: GameState, moves: string, shortest = false): Route {
  const end = playMoves(copyState(start), moves);
  if (end.status !== 'won' || end.deaths !== start.deaths)
    throw new Error('The route does not win.');
  return { moves, timeMs: end.time, shortest };
}

/**
 * The same route, with `-` for each key that does nothing. The searches may wait by stepping into a
 * wall, but by turns that press is ignored when a person makes it. In a chase it is remembered.
 */
export function withPlainWaits(start: GameState, moves: string): string {
  if (start.board.rules.clock === 'live') return moves;
  const state = copyState(start);
  return Array.from(moves, keyOfMove)
    .map((pressed) => {
      playUpToPlayer(state);
      const key = steer(state, pressed) === steer(state, NONE) ? NONE : pressed;
      step(state, key);
      return moveOfKey(key);
    })
    .join('');
}
