import { randomBelow, type Chance } from '../engine/random';
import { sameGrid } from '../level/draft';
import type { Grid } from '../level/grid';
import { isGadget, Tile } from '../level/tiles';
import type { Work } from '../work';
import { openAround } from './cells';
import { isNeeded, solvePuzzle, stepsChangedBy, type Goal, type Solved } from './puzzleTrial';
import { isOpener, type Kit } from './kits';
import { varied } from './puzzleEdits';

/** What a puzzle is scored by. Whole numbers, so that every machine agrees. */
const POINTS = {
  neededKit: 200,
  /** For each of the first few steps that a gadget adds or saves. */
  changedStep: 5,
  stepOffDepth: -12,
  gadgetMet: 6,

  corridorStep: -2,
  doublingOfStates: 8,
  gadgetTile: -3,
  pellet: -18,
};
const MOST_CHANGED_STEPS = 8;
/** How much worse a change may be and still be kept, to get out of a rut. */
const SLACK = 8;
/** Changes in a row that gain nothing, before it starts afresh. */
const TRIES = 900;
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
  /** Gadgets that are not needed yet. */
  readonly idle: readonly Kit[];
}

/** Nothing for a puzzle with no solution, or as soon as it is sure to score under `least`. */
function* scored({ depth, kits }: Goal, grid: Grid, least: number): Work<Scored | undefined> {
  const solved = yield* solvePuzzle(grid);
  if (typeof solved === 'string') return undefined;
  const { path } = solved;
  let score = interestOf(grid, solved) + POINTS.stepOffDepth * Math.abs(path.length - depth);
  const idle: Kit[] = [];
  // Each gadget starts with full marks, so that the score only falls.
  for (const kit of kits) {
    if (score < least) return undefined;
    const changed = yield* stepsChangedBy(kit, grid, path.length);
    const needed = isNeeded(kit, changed);
    if (!needed) score -= POINTS.neededKit;
    if (!needed || !isOpener(kit))
      score -= POINTS.changedStep * Math.max(0, MOST_CHANGED_STEPS - changed);
    if (!needed) idle.push(kit);
  }
  return score < least ? undefined : { grid, path, score, idle };
}

/** Changes a room at random, keeping what scores well, and gives the best that met the goal. */
export function* searchPuzzle(goal: Goal, room: Grid, chance: Chance): Work<Grid | undefined> {
  let now = yield* scored(goal, room, -Infinity);
  let best: Scored | undefined;
  let record = -Infinity;
  for (let left = TRIES; now && left > 0; left--) {
    const kits = now.idle.length > 0 && randomBelow(chance, 3) > 0 ? now.idle : goal.kits;
    const grid = varied(now.grid, now.path, kits, chance);
    if (sameGrid(grid, now.grid)) continue;
    now = (yield* scored(goal, grid, now.score - randomBelow(chance, SLACK))) ?? now;
    if (!best && now.score > record) [record, left] = [now.score, TRIES];
    const meetsGoal = now.idle.length === 0 && now.path.length === goal.depth;
    if (!meetsGoal || (best && best.score >= now.score)) continue;
    if (!best) left = POLISHING_TRIES;
    best = now;
  }
  return best?.grid;
}
