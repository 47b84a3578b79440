import { startGame } from '../engine/start';
import type { Draft } from '../level/draft';
import { validate } from '../level/levelMap';
import { findPar } from '../prover/par';
import { prove } from '../prover/prove';
import type { Route } from '../prover/route';
import { limited, type Work } from '../work';

/** Validating a maze and laying out its board, for each cell. */
const SETTING_UP_WORK = 20;

/** Enough to find a route through most mazes of this size that have one. */
export const quickProofWork = ({ cells }: Draft): number => 30_000 + 400 * cells.length;

export type Trial =
  { readonly outcome: 'won'; readonly route: Route } | { readonly outcome: 'lost' | 'undecided' };

/** Looks for a win with no life lost. A maze with errors is lost. */
export function* tryOut(draft: Draft, work: number): Work<Trial> {
  const { level } = validate(draft);
  yield SETTING_UP_WORK * draft.cells.length;
  if (!level) return { outcome: 'lost' };
  const verdict = yield* limited(prove(startGame(level)), work);
  if (verdict?.verdict !== 'beatable')
    return { outcome: verdict?.verdict === 'impossible' ? 'lost' : 'undecided' };
  const { moves, timeMs, shortest } = verdict;
  return { outcome: 'won', route: { moves, timeMs, shortest } };
}

/** The shortest route that so much work can find. */
export function* shortened(draft: Draft, route: Route, work: number): Work<Route> {
  const level = validate(draft).level!;
  let best = route;
  yield* limited(
    findPar(startGame(level), route, (shorter) => (best = shorter)),
    work,
  );
  return best;
}
