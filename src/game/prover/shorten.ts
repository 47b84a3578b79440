import { step } from '../engine/engine';
import { randomBelow, shuffled } from '../engine/random';
import { keyOfMove, playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import type { Work } from '../work';
import { beamSearch } from './beam';
import { canMeasureDistances, measureDistances } from './distances';
import { errandGuide, orderGuide, plannedGuide } from './errandGuides';
import { greedyGuide, tourGuide, type Guide } from './guides';
import type { Planner } from './planner';
import { TourPlanner } from './tour';

/** Rounds without a gain after which more time is unlikely to help. */
const PATIENCE = 150;

/** Pellet numbers in the order that a route eats them. */
function eatingOrder(start: GameState, moves: string): number[] {
  const state = copyState(start);
  const order: number[] = [];
  for (const move of moves) {
    const { pelletsLeft } = state;
    step(state, keyOfMove(move));
    if (state.pelletsLeft < pelletsLeft) order.push(state.board.pelletOf[state.cell]);
  }
  return order;
}

/**
 * Reports shorter and shorter routes. Each round keeps some beginning of the best route, plans a
 * short tour of the other pellets as if there were no ghosts, and follows it as closely as they allow.
 */
export function* shorten(
  start: GameState,
  first: string,
  report: (moves: string) => void,
  planner: Planner | undefined,
  attempt = 0,
): Work<void> {
  const chance = { random: 2 + attempt };
  const distances =
    start.pelletsLeft > 0 && canMeasureDistances(start.board)
      ? yield* measureDistances(start.board)
      : undefined;
  const hasGhosts = start.ghosts.length > 0;
  let best = first;
  let wholeTour: Iterable<number> = eatingOrder(start, best);

  for (
    let round = 0, idle = 0;
    idle < Math.min(PATIENCE, 4 * start.pelletsLeft + 8);
    round++, idle++
  ) {
    const isWhole = (!hasGhosts && !planner) || round % 3 === 0;
    const kept = best.slice(0, isWhole ? 0 : randomBelow(chance, best.length));
    const from = playMoves(copyState(start), kept);
    const mostSteps = best.length - kept.length;
    let guide: Guide | undefined;
    if (distances && from.pelletsLeft > 0) {
      // Now and then it starts afresh from a shuffled order, to leave a valley that kicks cannot.
      const afresh = isWhole && idle > 3 && round % 2 === 0;
      const guess = isWhole ? wholeTour : eatingOrder(start, best);
      const order = afresh ? shuffled(guess, chance) : guess;
      const kicks = Math.min(from.pelletsLeft * (hasGhosts ? 4 : 20), 8000);
      const tour = yield* new TourPlanner(from, distances, order).improve(kicks, chance);
      if (isWhole) wholeTour = tour.order;
      if (tour.steps >= mostSteps) continue;
      guide = tourGuide(from, tour);
      // A tour walks through locks and shut gates, so it cannot always be followed as it stands.
      if (planner)
        guide = randomBelow(chance, 2)
          ? plannedGuide(planner, guide)
          : orderGuide(planner, tour.order);
    }
    guide ??= planner ? errandGuide(planner) : greedyGuide(from);
    const width = hasGhosts || planner ? 12 << randomBelow(chance, 3) : 3;
    const rest = yield* beamSearch(from, { guide, width, chance, mostSteps, retreats: 2 });
    if (rest === undefined) continue;
    const isShorter = rest.length < mostSteps;
    best = kept + rest;
    if (!isShorter) continue;
    idle = 0;
    report(best);
  }
}
