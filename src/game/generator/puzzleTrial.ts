import { step } from '../engine/engine';
import { keyOfMove } from '../engine/replay';
import { startGame } from '../engine/start';
import { draftOf, type Draft } from '../level/draft';
import type { Grid } from '../level/grid';
import { validate } from '../level/levelMap';
import { PRESETS } from '../level/rules';
import { forEachSafeStep } from '../prover/choices';
import { searchEveryState, searchKey } from '../prover/everyState';
import type { Work } from '../work';
import { isOpener, without, type Kit } from './kits';

/** What a puzzle has to be. */
export interface Goal {
  readonly depth: number;
  /** Those that have to be needed. */
  readonly kits: readonly Kit[];
}

export interface Solved {
  /** The player's cell after each step of a shortest solution. */
  readonly path: readonly number[];
  /** Where the player can be in no more steps than that. */
  readonly reached: ReadonlySet<number>;
  readonly states: number;
}

/** Thousands of puzzles are tried, so one that is slow to solve is passed over. */
const MOST_STATES = 2500;
const SETTING_UP = 1000;

export const puzzleOf = (grid: Grid): Draft => draftOf(grid, { rules: PRESETS.puzzle });

/** Searches every state, so both a solution's length and `impossible` are proved. */
export function* solvePuzzle(grid: Grid): Work<Solved | 'impossible' | 'undecided'> {
  yield SETTING_UP;
  const { level } = validate(puzzleOf(grid));
  if (!level) return 'impossible';
  const state = startGame(level);
  const reached = new Set([level.start]);
  let states = 0;
  const end = yield* searchEveryState(state, {
    forEachStep: forEachSafeStep,
    keyOf: (next) => searchKey(next),
    keeps({ cell }) {
      reached.add(cell);
      states++;
      return true;
    },
    hasSeenEnough: () => states > MOST_STATES,
  });
  if (end.outcome !== 'won') return end.outcome === 'none' ? 'impossible' : 'undecided';
  const path = Array.from(end.moves, (move) => {
    step(state, keyOfMove(move));
    return state.cell;
  });
  return { path, reached, states };
}

/**
 * The steps by which a gadget changes the shortest solution: Infinity if there is none without it,
 * and 0 if that cannot be decided.
 */
export function* stepsChangedBy(kit: Kit, grid: Grid, steps: number): Work<number> {
  const cells = without(grid.cells, kit);
  if (cells.every((tile, cell) => tile === grid.cells[cell])) return 0;
  const other = yield* solvePuzzle({ ...grid, cells });
  if (typeof other === 'string') return other === 'impossible' ? Infinity : 0;
  return Math.abs(other.path.length - steps);
}

export const isNeeded = (kit: Kit, stepsChanged: number): boolean =>
  isOpener(kit) ? stepsChanged === Infinity : stepsChanged > 0;

/** The solution, if the puzzle has the wanted depth and needs every gadget. */
export function* meeting({ depth, kits }: Goal, grid: Grid): Work<Solved | undefined> {
  const solved = yield* solvePuzzle(grid);
  if (typeof solved === 'string' || solved.path.length !== depth) return undefined;
  for (const kit of kits)
    if (!isNeeded(kit, yield* stepsChangedBy(kit, grid, depth))) return undefined;
  return solved;
}
