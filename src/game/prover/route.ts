import { playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';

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
