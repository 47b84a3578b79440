import type { Board } from '../engine/board';
import { hasPellet } from '../engine/pellets';
import { randomBelow, type Chance } from '../engine/random';
import type { GameState } from '../engine/state';
import type { Work } from '../work';
import { Flood } from './flood';

/** For each of a board's pellets, the player's steps to it from every cell. */
export type Distances = readonly Uint16Array[];

/** An order in which to eat the pellets that are left, ghosts aside. */
export interface Tour {
  readonly order: Int32Array;
  readonly steps: number;
  readonly distances: Distances;
}

const MOST_DISTANCES = 40_000_000;
const NEAR_STOPS = 6;
const LONGEST_SHIFT = 3;

export const canPlanTours = ({ pelletCells, level }: Board): boolean =>
  pelletCells.length * level.cells.length <= MOST_DISTANCES;

export function* measureDistances(board: Board): Work<Distances> {
  const flood = new Flood(board);
  const distances: Uint16Array[] = [];
  for (const pellet of board.pelletCells) {
    flood.clear();
    flood.add(pellet, 0);
    for (let head = 0; head < flood.size; head++)
      flood.spread(flood.cells[head], board.graphs.player.entries);
    distances.push(new Uint16Array(flood.depth));
    yield flood.size >> 1;
  }
  return distances;
}

/**
 * Shortens an open path through the pellets by iterated local search: 2-opt and Or-opt moves among
 * near stops, then a random kick, kept if the path is no longer.
 */
export class TourPlanner {
  private readonly distances: Distances;
  private readonly pellets: number[];
  /** Stop 0 is the player and the last is a free ending; both stay put. The rest are pellets. */
  private readonly size: number;
  private readonly costs: Uint16Array;
  private readonly near: Int32Array[] = [];
  private readonly path: Int32Array;
  private readonly placeOf: Int32Array;
  private readonly awake: number[] = [];
  private readonly isAwake: Uint8Array;
  /** Reversals since the last kick, as pairs of places, so that they can be undone. */
  private readonly journal: number[] = [];
  private steps = 0;

  /** `order` is a first guess, as pellet numbers; those already eaten are left out. */
  constructor(state: GameState, distances: Distances, order: Iterable<number>) {
    const { pelletCells } = state.board;
    this.distances = distances;
    this.pellets = [...order].filter((pellet) => hasPellet(state, pelletCells[pellet]));
    const cells = [state.cell, ...this.pellets.map((pellet) => pelletCells[pellet])];
    const size = (this.size = cells.length + 1);
    this.costs = new Uint16Array(size * size);
    this.pellets.forEach((pellet, index) => {
      const row = distances[pellet];
      for (let stop = 0; stop < cells.length; stop++)
        this.costs[(index + 1) * size + stop] = row[cells[stop]];
      this.costs[index + 1] = row[state.cell];
    });
    this.path = Int32Array.from({ length: size }, (_, place) => place);
    this.placeOf = this.path.slice();
    this.isAwake = new Uint8Array(size);
    for (let stop = 0; stop < size; stop++) {
      this.near.push(this.nearestTo(stop));
      this.wake(stop);
      if (stop > 0) this.steps += this.cost(stop - 1, stop);
    }
  }

  *improve(kicks: number, chance: Chance): Work<Tour> {
    this.settle();
    for (let kick = 1; kick <= kicks && this.size > 4; kick++) {
      const before = this.steps;
      this.journal.length = 0;
      this.kick(chance);
      this.settle();
      if (this.steps > before) this.undo();
      if (kick % 32 === 0) yield 32 * 200;
    }
    const order = this.path.slice(1, -1).map((stop) => this.pellets[stop - 1]);
    return { order, steps: this.steps, distances: this.distances };
  }

  private cost(a: number, b: number): number {
    return this.costs[a * this.size + b];
  }

  private nearestTo(stop: number): Int32Array {
    const best: number[] = [];
    for (let other = 0; other < this.size - 1; other++) {
      const cost = this.cost(stop, other);
      if (
        other === stop ||
        (best.length === NEAR_STOPS && cost >= this.cost(stop, best[NEAR_STOPS - 1]))
      )
        continue;
      const place = best.findIndex((kept) => cost < this.cost(stop, kept));
      best.splice(place < 0 ? best.length : place, 0, other);
      best.length = Math.min(best.length, NEAR_STOPS);
    }
    return Int32Array.of(this.size - 1, ...best);
  }

  private wake(stop: number): void {
    if (this.isAwake[stop] || stop === this.size - 1) return;
    this.isAwake[stop] = 1;
    this.awake.push(stop);
  }

  private flip(from: number, to: number): void {
    const { path, placeOf } = this;
    this.steps +=
      this.cost(path[from - 1], path[to]) +
      this.cost(path[from], path[to + 1]) -
      this.cost(path[from - 1], path[from]) -
      this.cost(path[to], path[to + 1]);
    for (let low = from, high = to; low < high; low++, high--) {
      const stop = path[low];
      placeOf[(path[low] = path[high])] = low;
      placeOf[(path[high] = stop)] = high;
    }
  }

  private reverse(from: number, to: number): void {
    if (from > to) return;
    const { path } = this;
    this.flip(from, to);
    this.journal.push(from, to);
    this.wake(path[from - 1]);
    this.wake(path[from]);
    this.wake(path[to]);
    this.wake(path[to + 1]);
  }

  private undo(): void {
    const { journal } = this;
    for (let at = journal.length - 2; at >= 0; at -= 2) this.flip(journal[at], journal[at + 1]);
  }

  /** Swaps the runs `from..middle - 1` and `middle..to`. */
  private swap(from: number, middle: number, to: number): void {
    this.reverse(from, middle - 1);
    this.reverse(middle, to);
    this.reverse(from, to);
  }

  /** Swaps two neighbouring runs, or joins a stop to one that is near it in the maze. */
  private kick(chance: Chance): void {
    const last = this.size - 2;
    const from = 1 + randomBelow(chance, last - 1);
    if (randomBelow(chance, 2) === 0) {
      const middle = from + 1 + randomBelow(chance, Math.min(50, last - from));
      this.swap(from, middle, middle + randomBelow(chance, Math.min(50, last - middle + 1)));
      return;
    }
    const cuts = [from];
    for (let stop = this.path[from]; cuts.length < 3;) {
      for (let hop = 0; hop < 5; hop++)
        stop = this.near[stop][1 + randomBelow(chance, this.near[stop].length - 1)];
      cuts.push(Math.max(1, this.placeOf[stop]));
    }
    const [low, middle, high] = cuts.sort((a, b) => a - b);
    if (low < middle && middle < high) this.swap(low, middle, high - 1);
    else this.reverse(low, last);
  }

  private settle(): void {
    for (let stop = this.awake.pop(); stop !== undefined; stop = this.awake.pop()) {
      this.isAwake[stop] = 0;
      if (this.twoOpt(stop) || this.orOpt(stop)) this.wake(stop);
    }
  }

  private twoOpt(stop: number): boolean {
    const { path, placeOf, size } = this;
    const place = placeOf[stop];
    for (const other of this.near[stop]) {
      const otherPlace = placeOf[other];
      const low = Math.min(place, otherPlace);
      const high = Math.max(place, otherPlace);
      const joined = this.cost(stop, other);
      if (high < size - 1) {
        const gain = this.cost(path[low], path[low + 1]) + this.cost(path[high], path[high + 1]);
        if (joined + this.cost(path[low + 1], path[high + 1]) < gain) {
          this.reverse(low + 1, high);
          return true;
        }
      }
      if (low > 0) {
        const gain = this.cost(path[low - 1], path[low]) + this.cost(path[high - 1], path[high]);
        if (joined + this.cost(path[low - 1], path[high - 1]) < gain) {
          this.reverse(low, high - 1);
          return true;
        }
      }
    }
    return false;
  }

  /** Moves a short run that starts at `stop` to just after a near stop. */
  private orOpt(stop: number): boolean {
    const { path, placeOf, size } = this;
    const from = placeOf[stop];
    for (let to = from; from > 0 && to < from + LONGEST_SHIFT && to < size - 1; to++) {
      const saved =
        this.cost(path[from - 1], stop) +
        this.cost(path[to], path[to + 1]) -
        this.cost(path[from - 1], path[to + 1]);
      if (saved <= 0) continue;
      for (const other of this.near[stop]) {
        const after = Math.min(placeOf[other], size - 2);
        if (after >= from - 1 && after <= to) continue;
        const added =
          this.cost(path[after], stop) +
          this.cost(path[to], path[after + 1]) -
          this.cost(path[after], path[after + 1]);
        if (added >= saved) continue;
        if (after < from) this.swap(after + 1, from, to);
        else this.swap(from, to + 1, after);
        return true;
      }
    }
    return false;
  }
}
