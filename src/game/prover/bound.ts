import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { cellsWith } from '../level/census';
import { Tile } from '../level/tiles';
import type { Work } from '../work';
import type { Places } from './places';

/** Past either of these, the bound is only the count of pellets. */
const MOST = { pellets: 400, distances: 4_000_000 };
const TREES_KEPT = 200_000;
const TUNING = { rounds: 150, work: 1_500_000, firstStride: 1, decay: 0.96 };
const ROUNDING = 1e-6;

/** The steps that the time limit still allows. */
export function stepsAllowed({ board: { rules }, nextMoveAt }: GameState): number {
  if (rules.timeLimitMs === 0) return Infinity;
  return Math.floor((rules.timeLimitMs - nextMoveAt) / rules.playerStepMs) + 1;
}

/** The part of the bound that depends only on which pellets are left. */
interface Trees {
  readonly left: readonly number[];
  readonly plain: number;
  readonly tolled: number;
}

/**
 * Steps that any win must take, ghosts or none. A route goes to a first pellet, then along a tree
 * that spans them all, then from the last to the way out. It enters and leaves each pellet once, so a
 * toll on each can be added and taken off again; tuned tolls make dead ends count (Held and Karp).
 */
export class StepBound {
  private readonly places: Places;
  /** The places of the pellets that were left at the start. A pellet is known by its index here. */
  private readonly stops: number[];
  private readonly stepsToStop: Uint16Array[];
  private readonly stepsOut: Uint16Array;
  private readonly noTolls: Float64Array;
  private tolls: Float64Array;
  private readonly trees = new Map<string, Trees>();

  constructor(places: Places, start: GameState) {
    const { level, pelletCells, hasWayOut } = places.board;
    const placeOf = (cell: number) => places.at(cell, NONE);
    const { pelletsLeft } = start;
    const isAffordable =
      pelletsLeft <= MOST.pellets && pelletsLeft * places.count <= MOST.distances;
    this.places = places;
    this.stops = pelletCells.filter((cell) => isAffordable && hasPellet(start, cell)).map(placeOf);
    this.stepsToStop = this.stops.map((stop) => places.stepsTo([stop]));
    this.stepsOut = hasWayOut
      ? places.stepsTo(cellsWith(level, Tile.wayOut).map(placeOf))
      : new Uint16Array(places.count);
    this.tolls = this.noTolls = new Float64Array(this.stops.length);
  }

  /** Tightens the bound for states like this one. */
  *tune(start: GameState): Work<void> {
    const all = [...this.stops.keys()];
    const tolls = this.noTolls.slice();
    const rounds = all.length < 3 ? 0 : Math.min(TUNING.rounds, TUNING.work / all.length ** 2);
    let [best, stride] = [-Infinity, TUNING.firstStride];
    for (let round = 0; round < rounds; round++, stride *= TUNING.decay) {
      const degrees = new Int32Array(all.length);
      const steps =
        this.firstLeg(this.places.of(start), all, tolls, degrees) + this.span(all, tolls, degrees);
      if (steps > best) [best, this.tolls] = [steps, tolls.slice()];
      for (const stop of all) tolls[stop] += stride * (degrees[stop] - 2);
      yield this.places.takeWork();
    }
    this.trees.clear();
  }

  of(state: GameState): number {
    const from = this.places.of(state);
    if (state.pelletsLeft === 0 || this.stops.length === 0)
      return Math.max(state.pelletsLeft, this.stepsOut[from]);
    const { left, plain, tolled } = this.treesOf(state);
    let steps = Math.max(
      this.firstLeg(from, left, this.noTolls) + plain,
      this.firstLeg(from, left, this.tolls) + tolled,
    );
    for (const stop of left)
      steps = Math.max(steps, this.stepsToStop[stop][from] + this.stepsOut[this.stops[stop]]);
    return Math.ceil(steps - ROUNDING);
  }

  /** A weaker bound, which holds even if the player is caught and sent back to the start. */
  withCatches(state: GameState): number {
    const { places } = this;
    const [from, start] = [places.of(state), places.at(places.board.level.start, NONE)];
    const maps = this.stepsToStop.filter((_, stop) => this.isLeft(state, stop));
    return Math.max(
      state.pelletsLeft,
      ...[this.stepsOut, ...maps].map((steps) => Math.min(steps[from], steps[start])),
    );
  }

  private isLeft(state: GameState, stop: number): boolean {
    return hasPellet(state, this.places.cellOf[this.stops[stop]]);
  }

  private treesOf(state: GameState): Trees {
    const key = state.pellets.join();
    let trees = this.trees.get(key);
    if (trees) return trees;
    if (this.trees.size * (4 + this.stops.length / 8) > 4 * TREES_KEPT) this.trees.clear();
    const left = [...this.stops.keys()].filter((stop) => this.isLeft(state, stop));
    const plain = this.span(left, this.noTolls);
    const tolled = this.tolls === this.noTolls ? plain : this.span(left, this.tolls);
    this.trees.set(key, (trees = { left, plain, tolled }));
    return trees;
  }

  private firstLeg(
    from: number,
    left: readonly number[],
    tolls: Float64Array,
    degrees?: Int32Array,
  ) {
    let least = Infinity;
    let first = NONE;
    for (const stop of left) {
      const cost = this.stepsToStop[stop][from] + tolls[stop];
      if (cost < least) [least, first] = [cost, stop];
    }
    if (degrees) degrees[first]++;
    this.places.work += left.length >> 3;
    return least;
  }

  /** The cheapest tree (by Prim's method) and last leg, less the tolls. Counts each pellet's links. */
  private span(left: readonly number[], tolls: Float64Array, degrees?: Int32Array): number {
    const { stops, stepsToStop, stepsOut } = this;
    const lastLeg = (stop: number) => stepsOut[stops[stop]] + tolls[stop];
    const last = left.reduce((best, stop) => (lastLeg(stop) < lastLeg(best) ? stop : best));
    if (degrees) degrees[last]++;
    let total = left.reduce((sum, stop) => sum - 2 * tolls[stop], lastLeg(last));
    const outside = left.slice(1);
    const costs = stops.map(() => Infinity);
    const links = stops.map(() => NONE);
    for (let joined = left[0]; outside.length > 0;) {
      let cheapest = 0;
      for (let at = 0; at < outside.length; at++) {
        const stop = outside[at];
        const steps = Math.min(stepsToStop[stop][stops[joined]], stepsToStop[joined][stops[stop]]);
        const cost = steps + tolls[stop] + tolls[joined];
        if (cost < costs[stop]) {
          costs[stop] = cost;
          links[stop] = joined;
        }
        if (costs[stop] < costs[outside[cheapest]]) cheapest = at;
      }
      joined = outside[cheapest];
      outside[cheapest] = outside[outside.length - 1];
      outside.pop();
      total += costs[joined];
      if (degrees) for (const stop of [joined, links[joined]]) degrees[stop]++;
    }
    this.places.work += 8 + left.length ** 2 / 8;
    return total;
  }
}
