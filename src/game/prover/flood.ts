import type { Board } from '../engine/board';
import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';

const MAPS_KEPT = 64;
const SPARE_STEPS = 16;

/** Scratch space for many short breadth-first searches, each costing only the cells it visits. */
export class Flood {
  /** The cells found so far, nearest first; the first `size` are valid. */
  readonly cells: Int32Array;
  readonly depth: Int32Array;
  size = 0;
  private readonly marks: Int32Array;
  private mark = 0;
  private readonly maps = new Map<number, Uint16Array>();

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

  /** The player's steps between two cells. It remembers the way to a goal, so walking there is cheap. */
  stepsTo({ graphs }: Board, goal: number, from: number): number {
    const known = this.maps.get(goal)?.[from];
    if (known) return known - 1;
    // Holds steps plus one, and only as far out as is likely to be asked for.
    const map = new Uint16Array(this.cells.length);
    this.clear();
    this.add(goal, 0);
    for (let head = 0; head < this.size; head++) {
      const cell = this.cells[head];
      if (map[from] > 0 && this.depth[cell] > map[from] + SPARE_STEPS) break;
      map[cell] = this.depth[cell] + 1;
      this.spread(cell, graphs.player.entries);
    }
    if (this.maps.size === MAPS_KEPT) this.maps.clear();
    this.maps.set(goal, map);
    return map[from] - 1;
  }

  /** The nearest pellet that is left to the player, or NONE. Its distance is then in `depth`. */
  nearestPellet(state: GameState): number {
    this.clear();
    this.add(state.cell, 0);
    for (let head = 0; head < this.size; head++) {
      const cell = this.cells[head];
      if (hasPellet(state, cell)) return cell;
      this.spread(cell, state.board.graphs.player.exits);
    }
    return NONE;
  }
}
