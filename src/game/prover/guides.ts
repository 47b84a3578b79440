import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { Flood } from './flood';
import type { Tour } from './tour';

/** The rank of a state that can no longer win. */
export const HOPELESS = Infinity;

export interface Estimate {
  /** A whole number, lower nearer a win; or HOPELESS. */
  readonly rank: number;
}

/** Ranks states for the beam. An estimate also holds whatever makes the next one cheap. */
export interface Guide<Kind extends Estimate = Estimate> {
  /** `previous` is this guide's estimate of one step earlier, if there is one. */
  estimate(state: GameState, previous?: Kind): Kind;
  /** Units of work done since it was last asked, where that is more than a little for each estimate. */
  takeWork?(): number;
}

/** A pellet this near is cheaper to look for again than to remember. */
export const NEARBY_STEPS = 12;

interface GreedyEstimate extends Estimate {
  readonly pelletsLeft: number;
  /** The cell of a far pellet that the player is walking to, or NONE. */
  readonly farPellet: number;
}

/** Fewest pellets left first, then nearest to the next one. Needs no preparation. */
export function greedyGuide({ board }: GameState): Guide<GreedyEstimate> {
  const flood = new Flood(board);
  return {
    estimate(state, previous) {
      const { pelletsLeft } = state;
      const pelletsRank = pelletsLeft * board.level.cells.length;
      if (previous?.pelletsLeft === pelletsLeft && previous.farPellet !== NONE) {
        const { farPellet } = previous;
        return { rank: pelletsRank + flood.stepsTo(farPellet, state.cell), pelletsLeft, farPellet };
      }
      const nearest = flood.nearestGoal(state);
      const steps = nearest === NONE ? 0 : flood.depth[nearest];
      const farPellet = steps > NEARBY_STEPS ? nearest : NONE;
      return { rank: pelletsRank + steps, pelletsLeft, farPellet };
    },
  };
}

/** What is left of a tour. A place is an index into its order. */
interface TourLeft {
  readonly firstPlace: number;
  readonly stepsFromFirst: number;
}

interface TourEstimate extends Estimate {
  readonly pelletsLeft: number;
  readonly left: TourLeft;
}

/** Fewest steps to finish by visiting the pellets that are left in the order of a tour. */
export function tourGuide({ board }: GameState, { order, distances }: Tour): Guide<TourEstimate> {
  const cells = order.map((pellet) => board.pelletCells[pellet]);
  const placeOf = new Int32Array(board.pelletCells.length);
  order.forEach((pellet, place) => (placeOf[pellet] = place));

  const stepsTo = (place: number, fromCell: number) =>
    distances.stepsToPellet[order[place]][fromCell];
  const leg = (from: number, to: number) =>
    from === NONE || to === NONE ? 0 : stepsTo(to, cells[from]);

  /** The first place with a pellet, looking from `from` forwards (1) or backwards (-1), or NONE. */
  function uneatenPlace(state: GameState, from: number, way: 1 | -1): number {
    for (let place = from; place >= 0 && place < cells.length; place += way)
      if (hasPellet(state, cells[place])) return place;
    return NONE;
  }

  function wholeTour(): TourLeft {
    let stepsFromFirst = 0;
    for (let place = 1; place < cells.length; place++) stepsFromFirst += leg(place - 1, place);
    return { firstPlace: 0, stepsFromFirst };
  }

  /** Cuts out the pellet that the player has just eaten, and joins its neighbours. */
  function afterEating(state: GameState, { firstPlace, stepsFromFirst }: TourLeft): TourLeft {
    const eaten = placeOf[board.pelletOf[state.cell]];
    const before = eaten === firstPlace ? NONE : uneatenPlace(state, eaten, -1);
    const after = uneatenPlace(state, eaten, 1);
    return {
      firstPlace: eaten === firstPlace ? after : firstPlace,
      stepsFromFirst: stepsFromFirst + leg(before, after) - leg(before, eaten) - leg(eaten, after),
    };
  }

  return {
    estimate(state, previous) {
      const { pelletsLeft } = state;
      let left = previous?.left ?? wholeTour();
      if (previous && pelletsLeft < previous.pelletsLeft) left = afterEating(state, left);
      const stepsToFirst = pelletsLeft === 0 ? 0 : stepsTo(left.firstPlace, state.cell);
      return { rank: stepsToFirst + left.stepsFromFirst, pelletsLeft, left };
    },
  };
}
