import type { Board } from '../engine/board';
import { hasPellet, type GameState } from '../engine/state';
import { distancesFrom, NONE } from '../level/neighbours';

const MAPS_KEPT = 32;

/** Scratch space for many short breadth-first searches, each costing only the cells it visits. */
export class Flood {
  /** The cells found so far, nearest first; the first `size` are valid. */
  readonly cells: Int32Array;
  readonly depth: Int32Array;
  size = 0;
  private readonly marks: Int32Array;
  private mark = 0;
  private readonly maps = new Map<number, Int32Array>();

  constructor(board: Board) {
    const { length } = board.level.cells;
    this.cells = new Int32Array(length);
    this.depth = new Int32Array(length);
    this.marks = new Int32Array(length);
  }

  clear(): void {
    this.mark++;
    this.size = 0;
  }

  has(cell: number): boolean {
    return this.marks[cell] === this.mark;
  }

  add(cell: number, depth: number): void {
    this.marks[cell] = this.mark;
    this.depth[cell] = depth;
    this.cells[this.size++] = cell;
  }

  /** Adds the unseen neighbours of a cell. */
  spread(cell: number, exits: Int32Array): void {
    for (let exit = cell * 4; exit < cell * 4 + 4; exit++) {
      const next = exits[exit];
      if (next !== NONE && !this.has(next)) this.add(next, this.depth[cell] + 1);
    }
  }

  /** The player's steps to a cell from everywhere: for a far goal, cheaper than a search each step. */
  mapTo({ level }: Board, cell: number): Int32Array {
    let map = this.maps.get(cell);
    if (map) return map;
    if (this.maps.size === MAPS_KEPT) this.maps.clear();
    this.maps.set(cell, (map = distancesFrom(level, [cell], 'player')));
    return map;
  }

  /** The nearest pellet that is left to the player, or NONE. Its distance is then in `depth`. */
  nearestPellet(state: GameState): number {
    this.clear();
    this.add(state.cell, 0);
    for (let head = 0; head < this.size; head++) {
      const cell = this.cells[head];
      if (hasPellet(state, cell)) return cell;
      this.spread(cell, state.board.playerExits);
    }
    return NONE;
  }
}
