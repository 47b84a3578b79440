import type { Game } from './game';
import type { Direction, Move } from './moves';
import type { View } from './view';

/** Asked before each of the player's steps. `copy` gives a game to try moves on. */
export type PlayerFunction = (view: View, copy: () => Game) => Move;

/**
 * Asked at each move of `view.ghosts[index]` while it hunts outside its house. For `-`, or a
 * direction that is not among `ways`, the ghost moves as the built-in one would.
 */
export type GhostFunction = (view: View, index: number, ways: readonly Direction[]) => Move;
