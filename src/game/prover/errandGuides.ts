import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { Flood } from './flood';
import { HOPELESS, NEARBY_STEPS, type Estimate, type Guide } from './guides';
import type { Errand, Plan, Planner } from './planner';
import type { Zone } from './zone';

/** Where a state stands with the planner. */
export interface Bearings extends Estimate {
  readonly state: GameState;
  readonly zone: Zone;
  readonly plan: Plan;
}

export interface ErrandEstimate extends Bearings {
  /** The place of a far goal in the zone that the player is walking to, or NONE. */
  readonly farGoal: number;
}

/** Ranks are made of digits: what is left to eat, then doors to pass, then steps to the next. */
const DOOR_RANK = 2 ** 16;
const MOST_DOORS = 63;
const STAGE_RANK = DOOR_RANK * (MOST_DOORS + 1);
const UNSURE_RANK = 2 ** 41;

/** The zone and the plan change only at a door. */
function bearingsOf(planner: Planner, state: GameState, previous?: Bearings) {
  if (previous?.zone.stillHolds(state, previous.state)) return previous;
  const zone = planner.zoneOf(state);
  return { zone, plan: planner.planFor(zone, state.pellets) };
}

const errandRank = (zone: Zone, { door, doorsLeft }: Errand, from: number): number =>
  Math.min(doorsLeft, MOST_DOORS) * DOOR_RANK + (door ? zone.stepsTo(door.to, from) : 0);

/** Eats the nearest pellet in its zone; with none left there, runs the planner's errand. */
export function errandGuide(planner: Planner): Guide<ErrandEstimate> {
  const { places } = planner;
  const flood = new Flood(places.board);

  function wayOn(state: GameState, zone: Zone, plan: Errand | 'unsure', known: number) {
    const from = places.of(state);
    if (known !== NONE) return { steps: zone.stepsTo(known, from), farGoal: known };
    const { missedPellets, hasWayOut } = zone.coverage;
    const hasGoal =
      state.pelletsLeft === 0
        ? hasWayOut
        : state.pellets.some((bits, word) => (bits & ~missedPellets[word]) !== 0);
    if (hasGoal) {
      const goal = zone.nearestGoal(state);
      const steps = places.frontier.depth[goal];
      return { steps, farGoal: steps > NEARBY_STEPS ? goal : NONE };
    }
    if (plan !== 'unsure') return { steps: errandRank(zone, plan, from), farGoal: NONE };
    const nearest = flood.nearestGoal(state);
    return { steps: DOOR_RANK + (nearest === NONE ? 0 : flood.depth[nearest]), farGoal: NONE };
  }

  return {
    takeWork: () => places.takeWork(),
    estimate(state, previous) {
      const { zone, plan } = bearingsOf(planner, state, previous);
      if (plan === 'stuck') return { rank: HOPELESS, state, zone, plan, farGoal: NONE };
      const isSameWalk =
        previous?.zone === zone && previous.state.pelletsLeft === state.pelletsLeft;
      const { steps, farGoal } = wayOn(state, zone, plan, isSameWalk ? previous.farGoal : NONE);
      const rank = (plan === 'unsure' ? UNSURE_RANK : 0) + state.pelletsLeft * STAGE_RANK + steps;
      return { rank, state, zone, plan, farGoal };
    },
  };
}

interface OrderEstimate extends Bearings {
  /** How far through the order it has come, counting every lap. */
  readonly cursor: number;
  /** The way to the pellet at the cursor. */
  readonly errand: Errand | undefined;
}

/** A pellet that cannot be fetched when its turn comes waits for the next lap. */
const LAPS = 4;
const ZONES_IN_VIEW = 40;

/** Fetches pellets in a given order, passing whatever doors each one needs. */
export function orderGuide(planner: Planner, order: Int32Array): Guide<OrderEstimate> {
  const { places } = planner;
  const fallback = errandGuide(planner);
  const cellAt = (cursor: number) => places.board.pelletCells[order[cursor % order.length]];
  const end = LAPS * order.length;

  /** Through the fewest doors to a zone that has `goal`, and leaves the game still to be won. */
  function errandTo(goal: number, first: Zone, { pellets }: GameState): Errand | undefined {
    const errands = new Map<Zone, Errand>([[first, { doorsLeft: 0 }]]);
    for (const [zone, errand] of errands) {
      if (zone.has(goal)) return errand;
      for (const door of errands.size < ZONES_IN_VIEW ? zone.doors : []) {
        const next = planner.zoneOf(door.after);
        if (!errands.has(next) && typeof planner.planFor(next, pellets) !== 'string')
          errands.set(next, { door: errand.door ?? door, doorsLeft: errand.doorsLeft + 1 });
      }
    }
    return undefined;
  }

  return {
    takeWork: () => places.takeWork(),
    estimate(state, previous) {
      const { zone, plan } = bearingsOf(planner, state, previous);
      let cursor = previous?.cursor ?? 0;
      let errand = previous?.zone === zone ? previous.errand : undefined;
      if (plan === 'stuck') return { rank: HOPELESS, state, zone, plan, cursor, errand };
      for (; cursor < end; cursor++, errand = undefined) {
        if (!hasPellet(state, cellAt(cursor))) continue;
        const [from, goal] = [places.of(state), places.at(cellAt(cursor), NONE)];
        if (!(errand ??= errandTo(goal, zone, state))) continue;
        const steps = errand.door ? errandRank(zone, errand, from) : zone.stepsTo(goal, from);
        const rank = (order.length + 1 + end - cursor) * STAGE_RANK + steps;
        return { rank, state, zone, plan, cursor, errand };
      }
      return { rank: fallback.estimate(state).rank, state, zone, plan, cursor, errand };
    },
  };
}

interface TourEstimate extends Bearings {
  readonly tour: Estimate;
}

/** Follows a guide that knows only pellets, but never into a dead end, and then finds the way out. */
export function plannedGuide(planner: Planner, guide: Guide): Guide<TourEstimate> {
  const fallback = errandGuide(planner);
  return {
    takeWork: () => planner.places.takeWork(),
    estimate(state, previous) {
      const { zone, plan } = bearingsOf(planner, state, previous);
      const tour = guide.estimate(state, previous?.tour);
      const rank = state.pelletsLeft > 0 ? STAGE_RANK + tour.rank : fallback.estimate(state).rank;
      return { rank: plan === 'stuck' ? HOPELESS : rank, state, zone, plan, tour };
    },
  };
}
