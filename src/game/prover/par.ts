import type { GameState } from '../engine/state';
import { gadgetsIn } from '../level/census';
import { limited, type Work } from '../work';
import { StepBound } from './bound';
import { forEachSafeStep } from './choices';
import { searchEveryState, searchKey, type Searched } from './everyState';
import { isCutOff } from './exhaust';
import { Places } from './places';
import { plannerFor, type Planner } from './planner';
import { race } from './race';
import { checkRoute, type Route } from './route';
import { shorten } from './shorten';

/** By turns gold is par, so it is worth proving. A chase of any size has too many states. */
const PROOF_WORK = { turns: 40_000_000, live: 1_500_000 };
const MOST_PELLETS = { turns: 150, live: 40 };
/** A short route to beat lets the proof drop far more. */
const HEAD_START = 100_000;

/** Searches every state from which a win could take fewer than `steps()`, which may fall meanwhile. */
function* findShorter(start: GameState, steps: () => number, planner?: Planner): Work<Searched> {
  const places = planner?.places ?? new Places(start.board);
  const bound = new StepBound(places, start);
  yield* bound.tune(start);
  return yield* searchEveryState(start, {
    forEachStep: forEachSafeStep,
    keyOf: (state) => searchKey(state),
    keeps: (state, taken, before) =>
      taken + bound.of(state) < steps() && !isCutOff(planner, state, before),
    takeWork: () => places.takeWork(),
  });
}

/** The medals that people hold on plain chases were measured against the par of `shorten` alone. */
const isPlainChase = ({ board: { level, rules } }: GameState): boolean =>
  rules.clock === 'live' && rules.timeLimitMs === 0 && gadgetsIn(level).length === 0;

export interface ParWork {
  readonly shortening: number;
  readonly proof: number;
}

/** Reports each shorter route, and the last again if it proves that none is shorter. */
export function* findPar(
  start: GameState,
  first: Route,
  report: (route: Route) => void,
  work: ParWork = { shortening: Infinity, proof: Infinity },
): Work<void> {
  if (first.shortest) return;
  const { clock } = start.board.rules;
  const planner = plannerFor(start.board);
  let best = first.moves;
  let fewestSteps = 0;
  const offer = (moves: string) =>
    report(checkRoute(start, (best = moves), moves.length === fewestSteps));

  /** Returns whether par is now known to be the shortest. */
  function* proveShortest(): Work<boolean> {
    if (start.pelletsLeft > MOST_PELLETS[clock]) return false;
    const search = findShorter(start, () => best.length, planner);
    const end = yield* limited(search, Math.min(work.proof, PROOF_WORK[clock]));
    if (!end || end.outcome === 'undecided') return false;
    const moves = end.outcome === 'won' && end.moves.length < best.length ? end.moves : best;
    fewestSteps = moves.length;
    if (moves !== best && isPlainChase(start)) return false;
    offer(moves);
    return true;
  }

  const shortening = limited(shorten(start, best, offer, planner), work.shortening);
  yield* race<boolean | void>(shortening, proveShortest(), {
    headStart: HEAD_START,
    settles: Boolean,
  });
}
