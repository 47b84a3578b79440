import type { Board } from '../engine/board';
import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import type { Graph } from '../level/graph';

const MAPS_KEPT = 64;
const SPARE_STEPS = 16;

/** The way to one goal, worked out only as far as is likely to be asked for. */
interface GoalMap {
  /** From each cell, the steps plus one; 0 for a cell that was not found. */
  readonly steps: Uint16Array;
  /** Whether the search ran to its end, so that a cell not found has no way. */
  readonly isComplete: boolean;
}

/** Scratch space for many short breadth-first searches, each costing only the cells it visits. */
export class Flood {
  /** The cells found so far, nearest first; the first `size` are valid. */
  readonly cells: Int32Array;
  readonly depth: Int32Array;
  size = 0;
  private readonly marks: Int32Array;
  private mark = 0;
  private readonly maps = new Map<number, GoalMap>();
  private readonly graph: Graph;

  constructor(board: Board) {
    const { length } = board.level.cells;
    this.graph = board.graphs.player;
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

  /** Adds the unseen neighbours of a cell, by a graph's `exits` or, to go backwards, its `entries`. */
  spread(cell: number, links: Int32Array): void {
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      const next = links[link];
      if (next !== NONE && !this.has(next)) this.add(next, this.depth[cell] + 1);
    }
  }

  /**
   * The player's steps to `goal` from `from`, or Infinity when there is no way. It remembers the way
   * to a goal, so walking there is cheap.
   */
  stepsTo(goal: number, from: number): number {
    let map = this.maps.get(goal);
    if (!map || (map.steps[from] === 0 && !map.isComplete)) {
      map = this.mapTo(goal, from);
      if (this.maps.size === MAPS_KEPT) this.maps.clear();
      this.maps.set(goal, map);
    }
    return map.steps[from] === 0 ? Infinity : map.steps[from] - 1;
  }

  private mapTo(goal: number, from: number): GoalMap {
    const { entries } = this.graph;
    const steps = new Uint16Array(this.cells.length);
    this.clear();
    this.add(goal, 0);
    for (let head = 0; head < this.size; head++) {
      const cell = this.cells[head];
      if (steps[from] > 0 && this.depth[cell] > steps[from] + SPARE_STEPS)
        return { steps, isComplete: false };
      steps[cell] = this.depth[cell] + 1;
      this.spread(cell, entries);
    }
    return { steps, isComplete: true };
  }

  /** The nearest pellet that the player can reach, or NONE. The steps to it are then in `depth`. */
  nearestPellet(state: GameState): number {
    this.clear();
    this.add(state.cell, 0);
    for (let head = 0; head < this.size; head++) {
      const cell = this.cells[head];
      if (hasPellet(state, cell)) return cell;
      this.spread(cell, this.graph.exits);
    }
    return NONE;
  }
}
