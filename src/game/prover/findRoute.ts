import { copyState, type GameState } from '../engine/state';
import type { Work } from '../work';
import { beamSearch } from './beam';
import { stepsAllowed } from './bound';
import { errandGuide } from './errandGuides';
import { greedyGuide } from './guides';
import type { Planner } from './planner';
import { shorten } from './shorten';

/** Looks for any win, with wider and wider beams. It never gives up. */
export function* findRoute(start: GameState, planner: Planner | undefined): Work<string> {
  const guide = planner ? errandGuide(planner) : greedyGuide(start);
  const chance = { random: 1 };
  const allowed = stepsAllowed(start);
  const untimed = allowed < Infinity ? withoutTimeLimit(start) : start;
  for (let attempt = 0; ; attempt++) {
    const moves = yield* beamSearch(untimed, {
      guide,
      width: 6 << Math.min(attempt, 8),
      chance,
      retreats: 12 + (start.pelletsLeft >> 4),
    });
    if (moves === undefined) continue;
    // A first route wanders, so one that is too slow is shortened until it fits.
    let best = moves;
    const shortening = shorten(untimed, moves, (shorter) => (best = shorter), planner, attempt);
    while (best.length > allowed) {
      const slice = shortening.next();
      if (slice.done) break;
      yield slice.value;
    }
    if (best.length <= allowed) return best;
  }
}

function withoutTimeLimit(state: GameState): GameState {
  const { board } = state;
  return copyState({ ...state, board: { ...board, rules: { ...board.rules, timeLimitMs: 0 } } });
}
