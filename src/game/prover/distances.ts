import type { Board } from '../engine/board';
import { NONE } from '../geometry';
import { cellsWith } from '../level/census';
import { distancesTo, type Graph } from '../level/graph';
import { Tile } from '../level/tiles';
import type { Work } from '../work';

/** In place of a distance where there is no way. It is finite, so that sums can be taken apart again. */
export const NO_WAY = 0xffff;
const MOST_DISTANCES = 40_000_000;

export interface PelletDistances {
  /** For each of a board's pellets, the player's steps to it from every cell, or NO_WAY. */
  readonly stepsToPellet: readonly Uint16Array[];
  /** From every cell, the steps to the nearest way out; 0 in a maze with none. */
  readonly stepsToWayOut: Uint16Array;
  /** Whether every way is as long as the way back. */
  readonly isSymmetric: boolean;
}

export const canMeasureDistances = ({ pelletCells, level }: Board): boolean =>
  pelletCells.length * level.cells.length <= MOST_DISTANCES;

export function* measureDistances(board: Board): Work<PelletDistances> {
  const { graphs, pelletCells, level, hasWayOut } = board;
  const stepsToPellet: Uint16Array[] = [];
  for (const pellet of pelletCells) {
    const steps = distancesTo(graphs.player, [pellet]);
    // In sixteen bits, NONE is NO_WAY.
    stepsToPellet.push(new Uint16Array(steps));
    let visited = 0;
    for (let cell = 0; cell < steps.length; cell++) if (steps[cell] !== NONE) visited++;
    yield visited >> 1;
  }
  const stepsToWayOut = hasWayOut
    ? new Uint16Array(distancesTo(graphs.player, cellsWith(level, Tile.wayOut)))
    : new Uint16Array(level.cells.length);
  return { stepsToPellet, stepsToWayOut, isSymmetric: isReversible(graphs.player) };
}

const isReversible = ({ exits }: Graph): boolean =>
  exits.every(
    (next, exit) => next === NONE || exits.subarray(next * 4, next * 4 + 4).includes(exit >> 2),
  );
