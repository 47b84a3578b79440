import type { GameState } from '../engine/state';
import { pointOf, type Point } from '../geometry';
import { limited, type Work } from '../work';
import type { Furthest } from './attempt';
import { canCover, cover } from './cover';
import { exhaust, ruleOut, type Exhaustion, type Reason } from './exhaust';
import { findRoute, paceAgainstBeam } from './findRoute';
import { plannerFor, type Planner } from './planner';
import { race } from './race';
import { checkRoute, type Route } from './route';

export type { Reason };

export interface Win extends Route {
  readonly verdict: 'beatable';
  readonly livesLost: number;
}

/** An `attempt` is the moves of the best try, up to where it is caught or stuck. */
export type Verdict =
  | Win
  | {
      readonly verdict: 'impossible';
      readonly reason: Reason;
      readonly cells: readonly Point[];
      readonly attempt?: string;
    }
  /** `needsALife`: it is proved that no route wins without losing one. */
  | { readonly verdict: 'unknown'; readonly needsALife?: true; readonly attempt?: string };

/** A small game is searched in full first, which gives the shortest route and the most exact reason. */
const WORK = { smallGame: 400_000, smallPuzzle: 4_000_000, coverWithGadgets: 4_000_000 };

function* searchStates(start: GameState, planner: Planner | undefined): Work<Exhaustion> {
  const inFull = exhaust(start, planner);
  if (!canCover(start)) return yield* inFull;
  const early = yield* limited(inFull, planner ? WORK.smallPuzzle : WORK.smallGame);
  if (early) return early;
  if (!planner) return yield* cover(start);
  // Holes multiply the states, and only the full search can drop those that are cut off.
  const covered = yield* limited(cover(start), WORK.coverWithGadgets);
  return covered && covered.outcome !== 'undecided' ? covered : yield* inFull;
}

/**
 * Whether the game can be won with no life lost; `judge` counts spare lives too. It searches until
 * it has a verdict, which may be never: the caller decides when to stop.
 */
export function* prove(start: GameState, furthest?: Furthest): Work<Verdict> {
  const { board } = start;
  const planner = plannerFor(board);
  const end =
    (planner && ruleOut(start, planner)) ??
    (yield* race<string | Exhaustion>(
      findRoute(start, planner, furthest?.note),
      searchStates(start, planner),
      {
        ...paceAgainstBeam(start),
        settles: (result) => typeof result === 'string' || result.outcome !== 'undecided',
      },
    ));
  if (typeof end === 'string')
    return { verdict: 'beatable', livesLost: 0, ...checkRoute(start, end) };
  if (end?.outcome === 'won')
    return { verdict: 'beatable', livesLost: 0, ...checkRoute(start, end.moves, end.shortest) };
  if (end?.outcome !== 'impossible') return { verdict: 'unknown' };
  const cells = end.cells.map((cell) => pointOf(board.level, cell));
  return { verdict: 'impossible', reason: end.reason, cells };
}
