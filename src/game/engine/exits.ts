import { NONE } from '../geometry';
import { Tile, type Walker } from '../level/tiles';
import type { GameState } from './state';

/** Whether a key has been taken, a lock opened, or cracked floor has become a hole. */
export const isUsed = (state: GameState, cell: number): boolean =>
  state.board.usables.isMarked(state.used, cell);

export const isShut = (state: GameState, gate: number): boolean =>
  (state.board.level.cells[gate] === Tile.shutGate) !== state.switched;

function isBlocked(state: GameState, cell: number, isPlayer: boolean): boolean {
  switch (state.board.level.cells[cell]) {
    case Tile.lock:
      return !(isPlayer && state.keysHeld > 0) && !isUsed(state, cell);
    case Tile.shutGate:
    case Tile.openGate:
      return isShut(state, cell);
    case Tile.cracked:
      return isPlayer && isUsed(state, cell);
    default:
      return false;
  }
}

/** Where a step lands as the game stands, or NONE. Every move in the engine is decided here. */
export function exitOf(state: GameState, cell: number, direction: number, walker: Walker): number {
  const { graphs, hasMovingParts } = state.board;
  const graph =
    walker === 'player' ? graphs.player : walker === 'ghost' ? graphs.ghost : graphs.eyes;
  const next = graph.exits[cell * 4 + direction];
  if (!hasMovingParts || next === NONE || walker === 'eyes') return next;
  return isBlocked(state, next, walker === 'player') ? NONE : next;
}

/** A bit for each direction in which `exitOf` leads a ghost somewhere. */
export function ghostWays(state: GameState, cell: number): number {
  let ways = state.board.graphs.ghost.ways[cell];
  for (let direction = 0; state.board.hasMovingParts && direction < 4; direction++)
    if (exitOf(state, cell, direction, 'ghost') === NONE) ways &= ~(1 << direction);
  return ways;
}
