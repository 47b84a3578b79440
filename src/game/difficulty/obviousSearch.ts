import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { forEachSafeStep, weightOf } from '../prover/choices';
import { searchKey } from '../prover/everyState';
import { isCutOff } from '../prover/exhaust';
import type { Flood } from '../prover/flood';
import type { Planner } from '../prover/planner';
import type { Work } from '../work';

/** What it cost to solve a puzzle by always trying the obvious step first. */
export interface Struggle {
  /** States that it tried, beyond as many as the solution has. */
  readonly explored: number;
  /** Times that it ran out of new steps, and had to take some back. */
  readonly deadEnds: number;
}

/** It gives up after this many states more than the shortest solution has. */
const MOST_EXPLORED = 1500;
/** In a huge maze it stops sooner, at about 50 MB. */
const MOST_WEIGHT = 100_000;
const STATES_PER_SLICE = 32;

/** How far the next pellet or way out looks, as if every lock and gate were open. */
export function stepsToGoal(flood: Flood, state: GameState): number {
  const goal = flood.nearestGoal(state);
  return goal === NONE ? flood.found.length : flood.depth[goal];
}

/** Depth first, nearest goal first. `favourite` is the key that wins a tie. */
export function* searchObviously(
  start: GameState,
  { flood, planner, steps }: { flood: Flood; planner: Planner | undefined; steps: number },
  favourite: number,
): Work<Struggle> {
  const seen = new Set([searchKey(start)]);
  const untried = [{ state: start, distance: 0, turn: 0 }];
  let [tried, explored, deadEnds, work] = [0, 0, 0, 0];
  for (let now = untried.pop(); now && explored < MOST_EXPLORED; now = untried.pop()) {
    const { state } = now;
    explored = Math.max(0, tried++ - steps);
    if (state.status === 'won' || tried * weightOf(state) > MOST_WEIGHT) break;
    const onward: typeof untried = [];
    forEachSafeStep(state, (next, key) => {
      const id = searchKey(next);
      if (seen.has(id)) return;
      seen.add(id);
      const gains = next.status === 'won' || next.pelletsLeft < state.pelletsLeft;
      if (next.status !== 'won' && isCutOff(planner, next, state)) return;
      const distance = gains ? 0 : stepsToGoal(flood, next);
      onward.push({ state: next, distance, turn: (key + 4 - favourite) % 4 });
      work += flood.size >> 3;
    });
    if (onward.length === 0) deadEnds++;
    untried.push(...onward.sort((a, b) => b.distance - a.distance || b.turn - a.turn));
    work += 6 * weightOf(state);
    if (tried % STATES_PER_SLICE > 0) continue;
    yield work;
    work = 0;
  }
  yield work;
  return { explored, deadEnds };
}
