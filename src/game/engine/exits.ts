import type { Walker } from '../level/tiles';
import type { GameState } from './state';

/** Where a step leads as the game stands, or NONE. Every move in the engine is decided here. */
export function exitOf(state: GameState, cell: number, direction: number, walker: Walker): number {
  const { player, ghost, eyes } = state.board.graphs;
  const graph = walker === 'player' ? player : walker === 'ghost' ? ghost : eyes;
  return graph.exits[cell * 4 + direction];
}
