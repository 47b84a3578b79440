import type { Board } from '../engine/board';
import { exitOf, isUsed } from '../engine/exits';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { isGate, Tile } from '../level/tiles';
import { NO_WAY } from './distances';
import { Frontier } from './frontier';

/** A step is `place * 4 + direction`. */
type StepTest = (step: number) => boolean;

const anyStep: StepTest = () => true;
const canBlock = (tile: number) => tile === Tile.lock || tile === Tile.cracked || isGate(tile);
const canChange = (tile: number) => canBlock(tile) || tile === Tile.key || tile === Tile.switch;

/**
 * Where the player can be, and every step that could be taken at some point in a game. A place is a
 * cell, but on ice it is a cell and a facing, since that decides where the player goes next.
 */
export class Places {
  readonly board: Board;
  readonly cellOf: number[] = [];
  /** For each step, the place that it leads to, or NONE. */
  readonly exits: Int32Array;
  /** For each place, the steps that lead to it. */
  readonly entries: number[][];
  /** The result of the last flood. */
  readonly frontier: Frontier;
  /** Units of work done and not yet taken. */
  work = 0;
  private readonly firstPlaceOf: Int32Array;
  /** Steps that are always open, and change nothing. */
  private readonly isFixed: Uint8Array;

  constructor(board: Board) {
    const { cells } = board.level;
    const { cellOf } = this;
    this.board = board;
    this.firstPlaceOf = new Int32Array(cells.length).fill(NONE);
    cells.forEach((tile, cell) => {
      if (tile === Tile.wall) return;
      this.firstPlaceOf[cell] = cellOf.push(cell) - 1;
      if (tile === Tile.ice) cellOf.push(cell, cell, cell);
    });
    this.exits = new Int32Array(cellOf.length * 4).fill(NONE);
    this.isFixed = new Uint8Array(cellOf.length * 4);
    this.entries = cellOf.map(() => []);
    this.frontier = new Frontier(cellOf.length);
    for (let step = 0; step < this.exits.length; step++) this.addStep(step);
  }

  get count(): number {
    return this.cellOf.length;
  }

  at(cell: number, direction: number): number {
    return this.firstPlaceOf[cell] + (this.board.level.cells[cell] === Tile.ice ? direction : 0);
  }

  of({ cell, direction }: GameState): number {
    return this.at(cell, direction);
  }

  tileAt(place: number): number {
    return this.board.level.cells[this.cellOf[place]];
  }

  /** NONE off the ice. */
  facingAt(place: number): number {
    return this.tileAt(place) === Tile.ice ? place - this.firstPlaceOf[this.cellOf[place]] : NONE;
  }

  /** Whether a step can be taken with the keys, gates and holes of `state`. */
  isOpen(state: GameState, step: number): boolean {
    if (this.isFixed[step]) return true;
    const [cell, facing] = [this.cellOf[step >> 2], this.facingAt(step >> 2)];
    if (facing !== NONE && exitOf(state, cell, facing, 'player') !== NONE)
      return facing === (step & 3);
    return exitOf(state, cell, step & 3, 'player') !== NONE;
  }

  /** Whether it is open, and leaves them as they are. */
  isFree(state: GameState, step: number): boolean {
    if (this.isFixed[step]) return true;
    if (this.tileAt(step >> 2) === Tile.cracked || !this.isOpen(state, step)) return false;
    const tile = this.tileAt(this.exits[step]);
    if (tile === Tile.key || tile === Tile.lock)
      return isUsed(state, this.cellOf[this.exits[step]]);
    return tile !== Tile.switch;
  }

  /** Floods forwards. Stops at the first place that `isGoal` accepts and returns it; else NONE. */
  floodFrom(seed: number, allows: StepTest, isGoal?: (place: number) => boolean): number {
    const { frontier, exits } = this;
    frontier.clear();
    frontier.add(seed, 0);
    for (let head = 0; head < frontier.size; head++, this.work++) {
      const place = frontier.found[head];
      if (isGoal?.(place)) return place;
      for (let step = place * 4; step < place * 4 + 4; step++) {
        if (exits[step] !== NONE && !frontier.has(exits[step]) && allows(step))
          frontier.add(exits[step], frontier.depth[place] + 1);
      }
    }
    return NONE;
  }

  /** The steps from each place to the nearest goal, or NO_WAY. */
  stepsTo(goals: readonly number[], allows = anyStep): Uint16Array {
    const { frontier } = this;
    const steps = new Uint16Array(this.count).fill(NO_WAY);
    frontier.clear();
    for (const goal of goals) frontier.add(goal, 0);
    for (let head = 0; head < frontier.size; head++) {
      const place = frontier.found[head];
      steps[place] = Math.min(frontier.depth[place], NO_WAY - 1);
      for (const step of this.entries[place])
        if (!frontier.has(step >> 2) && allows(step)) frontier.add(step >> 2, steps[place] + 1);
    }
    this.work += 16 + frontier.size + (this.count >> 4);
    return steps;
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  private addStep(step: number): void {
    const { level, graphs } = this.board;
    const [cell, facing] = [this.cellOf[step >> 2], this.facingAt(step >> 2)];
    const next = graphs.player.exits[cell * 4 + (step & 3)];
    const ahead = facing === NONE ? NONE : graphs.player.exits[cell * 4 + facing];
    const leavesSlide = ahead !== NONE && facing !== (step & 3);
    if (next === NONE || (leavesSlide && !canBlock(level.cells[ahead]))) return;
    this.exits[step] = this.at(next, step & 3);
    this.entries[this.exits[step]].push(step);
    this.isFixed[step] = +(
      !leavesSlide &&
      level.cells[cell] !== Tile.cracked &&
      !canChange(level.cells[next])
    );
  }
}
