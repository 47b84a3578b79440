import { randomBelow, type Chance } from '../engine/random';
import { sameGrid } from '../level/draft';
import type { Grid } from '../level/grid';
import { isGadget, Tile } from '../level/tiles';
import type { Work } from '../work';
import { openAround } from './cells';
import { isNeeded, solvePuzzle, stepsChangedBy, type Goal, type Solved } from './puzzleTrial';
import { isOpener } from './kits';
import { varied } from './puzzleEdits';

/** What a puzzle is scored by. Whole numbers, so that every machine agrees. */
const POINTS = {
  neededKit: 120,
  /** For each of the first few steps that a gadget adds or saves. */
  changedStep: 5,
  stepOffDepth: -12,
  gadgetMet: 6,
  stepRetraced: 1,
  corridorStep: -2,
  doublingOfStates: 8,
  gadgetTile: -3,
  pellet: -6,
};
const MOST_CHANGED_STEPS = 8;
/** How much worse a change may be and still be kept, to get out of a rut. */
const SLACK = 8;
const TRIES = 1500;
const POLISHING_TRIES = 500;

/** More for a solution that keeps meeting gadgets among many choices, and less for a corridor. */
function interestOf(grid: Grid, { path, states }: Solved): number {
  const { cells } = grid;
  const met = path.filter(
    (cell, at) => isGadget(cells[cell]) && cells[cell] !== cells[path[at - 1]],
  );
  const corridor = path.filter(
    (cell) => cells[cell] === Tile.floor && openAround(grid, cell).length < 3,
  );
  const clutter = cells.filter((tile) => isGadget(tile) && tile !== Tile.ice);
  return (
    POINTS.gadgetMet * Math.min(met.length, path.length >> 1) +
    POINTS.stepRetraced * (path.length - new Set(path).size) +
    POINTS.corridorStep * corridor.length +
    POINTS.doublingOfStates * Math.min(9, 32 - Math.clz32(states)) +
    POINTS.gadgetTile * clutter.length +
    POINTS.pellet * cells.filter((tile) => tile === Tile.pellet).length
  );
}

interface Scored {
  readonly grid: Grid;
  readonly path: readonly number[];
  readonly score: number;
  readonly meetsGoal: boolean;
}

/** Nothing for a puzzle with no solution, or as soon as it is sure to score under `least`. */
function* scored({ depth, kits }: Goal, grid: Grid, least: number): Work<Scored | undefined> {
  const solved = yield* solvePuzzle(grid);
  if (typeof solved === 'string') return undefined;
  const { path } = solved;
  let score = interestOf(grid, solved) + POINTS.stepOffDepth * Math.abs(path.length - depth);
  let meetsGoal = path.length === depth;
  // Each gadget starts with full marks, so that the score only falls.
  for (const kit of kits) {
    if (score < least) return undefined;
    const changed = yield* stepsChangedBy(kit, grid, path.length);
    const needed = isNeeded(kit, changed);
    if (!needed) score -= POINTS.neededKit;
    if (!needed || !isOpener(kit))
      score -= POINTS.changedStep * Math.max(0, MOST_CHANGED_STEPS - changed);
    meetsGoal &&= needed;
  }
  return score < least ? undefined : { grid, path, score, meetsGoal };
}

/** Changes a room at random, keeping what scores well, and gives the best that met the goal. */
export function* searchPuzzle(goal: Goal, room: Grid, chance: Chance): Work<Grid | undefined> {
  let now = yield* scored(goal, room, -Infinity);
  let best: Scored | undefined;
  for (let left = TRIES; now && left > 0; left--) {
    const grid = varied(now.grid, now.path, goal.kits, chance);
    if (sameGrid(grid, now.grid)) continue;
    now = (yield* scored(goal, grid, now.score - randomBelow(chance, SLACK))) ?? now;
    if (!now.meetsGoal || (best && best.score >= now.score)) continue;
    if (!best) left = POLISHING_TRIES;
    best = now;
  }
  return best?.grid;
}
