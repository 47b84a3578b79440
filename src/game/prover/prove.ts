import type { GameState } from '../engine/state';
import { pointOf, type Point } from '../geometry';
import type { Work } from '../work';
import { exhaust, ruleOut, type Exhaustion, type Reason } from './exhaust';
import { findRoute, paceAgainstBeam } from './findRoute';
import { plannerFor } from './planner';
import { race } from './race';
import { checkRoute, type Route } from './route';

export type { Reason };

export type Verdict =
  | ({ readonly verdict: 'beatable' } & Route)
  | { readonly verdict: 'impossible'; readonly reason: Reason; readonly cells: readonly Point[] }
  | { readonly verdict: 'unknown' };

/** Searches until it has a verdict, which may be never: the caller decides when to stop. */
export function* prove(start: GameState): Work<Verdict> {
  const { board } = start;
  const planner = plannerFor(board);
  const end =
    (planner && ruleOut(start, planner)) ??
    (yield* race<string | Exhaustion>(findRoute(start, planner), exhaust(start, planner), {
      ...paceAgainstBeam(start),
      settles: (result) => typeof result === 'string' || result.outcome !== 'undecided',
    }));
  if (typeof end === 'string') return { verdict: 'beatable', ...checkRoute(start, end) };
  if (end?.outcome === 'won')
    return { verdict: 'beatable', ...checkRoute(start, end.moves, end.shortest) };
  if (end?.outcome !== 'impossible') return { verdict: 'unknown' };
  const cells = end.cells.map((cell) => pointOf(board.level, cell));
  return { verdict: 'impossible', reason: end.reason, cells };
}
