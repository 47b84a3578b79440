import type { Board } from '../engine/board';
import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { Tile } from '../level/tiles';
import { limited, type Work } from '../work';
import { StepBound, stepsAllowed } from './bound';
import { forEachSafeStep } from './choices';
import { searchEveryState, searchKey, type Space } from './everyState';
import { Places } from './places';
import type { Planner } from './planner';

/** Why there is no win. `unsafe` and `unreachable` are about the verdict's cells. */
export type Reason =
  | { readonly code: 'caught'; readonly withinMs: number }
  | { readonly code: 'caught-by-turns'; readonly withinSteps: number }
  /** Pellets that no route eats alive, or that none reaches even with no ghosts. */
  | { readonly code: 'unsafe' | 'unreachable' }
  /** Each pellet can be eaten, but no route eats them all. */
  | { readonly code: 'exclusive' }
  /** No way out can be reached alive, or even with no ghosts. */
  | { readonly code: 'guarded' | 'shut-in' }
  /** The gadgets alone stop every route; or they and the ghosts do between them. */
  | { readonly code: 'stuck' | 'cornered' }
  | { readonly code: 'too-slow' };

export interface Disproof {
  readonly outcome: 'impossible';
  readonly reason: Reason;
  readonly cells: readonly number[];
}

export type Exhaustion =
  | { readonly outcome: 'won'; readonly moves: string; readonly shortest: boolean }
  | Disproof
  | { readonly outcome: 'undecided' };

/** Holes multiply the merged states too, so with gadgets that search may be no short cut. */
const MERGED_WORK_WITH_GADGETS = 3_000_000;
const PLANNING_WORK = 4_000_000;

export const impossible = (reason: Reason, cells: readonly number[] = []): Disproof => ({
  outcome: 'impossible',
  reason,
  cells,
});

/** Why the gadgets alone rule out a win in this life, if the planner can show that they do. */
export function ruleOut(start: GameState, planner: Planner, work?: number): Disproof | undefined {
  const zone = planner.zoneOf(start);
  if (planner.planFor(zone, start.pellets, work) !== 'stuck') return undefined;
  const { board } = start;
  const missed = { ...start, pellets: [...zone.reach.missedPellets] };
  const lost = board.pelletCells.filter(
    (cell) => hasPellet(start, cell) && hasPellet(missed, cell),
  );
  if (lost.length > 0) return impossible({ code: 'unreachable' }, lost);
  return impossible({ code: board.hasWayOut && !zone.reach.hasWayOut ? 'shut-in' : 'stuck' });
}

/** Whether the last step has put a pellet, or the way out, beyond reach for good. */
export function isCutOff(planner: Planner | undefined, state: GameState, before: GameState) {
  if (!planner || (state.used === before.used && planner.places.board.hasMovingParts)) return false;
  return planner.zoneOf(state).isCutOff(state.pellets);
}

/**
 * Visits every state that can be reached without losing a life, nearest first.
 *
 * Where plain pellets change nothing for the ghosts, it first searches with states that differ only
 * in plain pellets merged. That space is far smaller, and still shows every cell that can be reached
 * alive.
 */
export function* exhaust(start: GameState, planner: Planner | undefined): Work<Exhaustion> {
  const { board } = start;
  const stuck = planner && ruleOut(start, planner, PLANNING_WORK);
  if (stuck) return stuck;
  const allowed = stepsAllowed(start);
  const places = planner?.places ?? (allowed < Infinity ? new Places(board) : undefined);
  const bound = places && allowed < Infinity ? new StepBound(places, start) : undefined;
  if (bound) yield* bound.tune(start);
  if (bound && bound.of(start) > allowed) return impossible({ code: 'too-slow' });

  const survey = new Survey(start);
  const merged = mergedSpace(start, survey);
  if (merged) {
    const canDropStates = planner !== undefined || bound !== undefined;
    const work = canDropStates ? MERGED_WORK_WITH_GADGETS : Infinity;
    const end = yield* limited(searchEveryState(start, merged), work);
    if (end?.outcome === 'won') return { ...end, shortest: false };
    if (end?.outcome === 'none') return survey.explain(end.canLinger);
    // It ran out of memory, and the full search is larger still.
    if (!canDropStates && survey.unreachedPellets().length > 0) return { outcome: 'undecided' };
  }

  const end = yield* searchEveryState(start, {
    forEachStep: survey.forEachStep,
    keyOf: (state) => searchKey(state),
    takeWork: () => places?.takeWork() ?? 0,
    keeps(state, steps, before) {
      const isLate = bound !== undefined && steps + bound.of(state) > allowed;
      const isLost = isLate || isCutOff(planner, state, before);
      survey.metTimeLimit ||= isLate;
      survey.isPartial ||= isLost;
      return !isLost;
    },
  });
  if (end.outcome === 'won') return { ...end, shortest: true };
  return end.outcome === 'none' ? survey.explain(end.canLinger) : end;
}

/** With under twelve, the chaser hurries only once every pellet is eaten. */
export const ghostsCountPellets = ({ rules, firstChaser, pelletCells }: Board): boolean =>
  rules.scatter && firstChaser >= 0 && pelletCells.length >= 12;

/**
 * Ends as `none` only with a goal that no route reaches alive. Nothing is dropped from it as hopeless,
 * since that depends on the very pellets that it leaves out.
 */
export function mergedSpace(start: GameState, survey: Survey): Space | undefined {
  const { pelletCells, level } = start.board;
  const power = pelletCells.filter((cell) => level.cells[cell] === Tile.power);
  if (ghostsCountPellets(start.board) || power.length > 30 || start.pelletsLeft === 0)
    return undefined;
  return {
    forEachStep: survey.forEachStep,
    keyOf: (state) =>
      searchKey(state, [power.reduce((bits, cell) => bits * 2 + +hasPellet(state, cell), 0)]),
    hasSeenEnough: () => survey.unreachedPellets().length === 0,
  };
}

function caughtBy(time: number, start: GameState): Reason {
  const { clock, playerStepMs } = start.board.rules;
  if (clock === 'live') return { code: 'caught', withinMs: time - start.time };
  const withinSteps = Math.floor((time - start.nextMoveAt) / playerStepMs) + 1;
  return { code: 'caught-by-turns', withinSteps: Math.max(1, withinSteps) };
}

/** What the searches of one maze have met, and so what can truly be said when none wins. */
export class Survey {
  metTimeLimit = false;
  /** Whether routes that could not win were dropped, so that more may be reached than was seen. */
  isPartial = false;
  private readonly start: GameState;
  private readonly playSteps: typeof forEachSafeStep;
  private readonly reached: Uint8Array;
  private unreached: readonly number[];
  private latestCatch = -1;

  constructor(start: GameState, playSteps = forEachSafeStep) {
    this.playSteps = playSteps;
    this.start = start;
    this.reached = new Uint8Array(start.board.level.cells.length);
    this.unreached = start.board.pelletCells.filter((cell) => hasPellet(start, cell));
  }

  readonly forEachStep: Space['forEachStep'] = (state, visit) => {
    this.metTimeLimit ||= stepsAllowed(state) <= 1;
    const caughtAt = this.playSteps(state, (next, key) => {
      this.reached[next.cell] = 1;
      visit(next, key);
    });
    this.latestCatch = Math.max(this.latestCatch, caughtAt);
  };

  unreachedPellets(): readonly number[] {
    return (this.unreached = this.unreached.filter((cell) => !this.reached[cell]));
  }

  explain(canLinger: boolean): Disproof {
    const { start, latestCatch, isPartial } = this;
    if (this.metTimeLimit) return impossible({ code: 'too-slow' });
    if (latestCatch < 0) return impossible({ code: 'stuck' });
    if (!canLinger && !isPartial) return impossible(caughtBy(latestCatch, start));
    const unreached = this.unreachedPellets();
    if (unreached.length > 0)
      return isPartial
        ? impossible({ code: 'cornered' })
        : impossible({ code: 'unsafe' }, unreached);
    if (!start.board.hasWayOut) return impossible({ code: 'exclusive' });
    return impossible({ code: start.pelletsLeft === 0 ? 'guarded' : 'cornered' });
  }
}
