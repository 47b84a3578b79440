import { isGate, isGhost, isPellet, Tile } from '../level/tiles';
import { isShut, isUsed } from './exits';
import { hasPellet } from './pellets';
import type { GameState } from './state';

/** Cracked floor that has given way. It is no tile, since no maze is drawn with one. */
export const HOLE = -2;

/** What lies on a cell as the game stands, actors aside. */
export function tileNow(state: GameState, cell: number): Tile | typeof HOLE {
  const tile = state.board.level.cells[cell] as Tile;
  if (isPellet(tile)) return hasPellet(state, cell) ? tile : Tile.floor;
  if (isGate(tile)) return isShut(state, cell) ? Tile.shutGate : Tile.openGate;
  if (isUsed(state, cell)) return tile === Tile.cracked ? HOLE : Tile.floor;
  const isGone =
    tile === Tile.player || isGhost(tile) || state.board.treats.isMarked(state.treatsEaten, cell);
  return isGone ? Tile.floor : tile;
}
