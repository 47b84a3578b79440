import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import type { Guide } from './beam';
import { Flood } from './flood';
import type { Tour } from './tour';

const NEARBY_STEPS = 12;

/** Fewest pellets left first, then nearest to the next one. Needs no preparation. */
export function greedyGuide({ board }: GameState): Guide {
  const flood = new Flood(board);
  return {
    rank(node, parent) {
      const { state } = node;
      // The memo holds a far pellet that the player is walking to.
      const onItsWay =
        parent && parent.memo !== NONE && parent.state.pelletsLeft === state.pelletsLeft;
      const pellet = onItsWay ? parent.memo : flood.nearestPellet(state);
      const distance = onItsWay ? flood.stepsTo(board, pellet, state.cell) : flood.depth[pellet];
      node.memo = onItsWay || distance > NEARBY_STEPS ? pellet : NONE;
      node.rank = state.pelletsLeft * board.level.cells.length + distance;
    },
  };
}

/** Fewest steps to finish by visiting the pellets that are left in the order of a tour. */
export function tourGuide({ board }: GameState, { order, distances }: Tour): Guide {
  const cells = order.map((pellet) => board.pelletCells[pellet]);
  const placeOf = new Int32Array(board.pelletCells.length);
  order.forEach((pellet, place) => (placeOf[pellet] = place));
  const leftFrom = (state: GameState, from: number, by: number) => {
    let place = from;
    while (place >= 0 && place < cells.length && !hasPellet(state, cells[place])) place += by;
    return place < cells.length ? place : NONE;
  };
  const between = (a: number, b: number) =>
    a === NONE || b === NONE ? 0 : distances[order[a]][cells[b]];
  // The memo packs the first place that is left with the length of the tour from there.
  const PLACES = cells.length;
  return {
    rank(node, parent) {
      const { state } = node;
      let first = parent ? parent.memo % PLACES : 0;
      let length = parent ? Math.floor(parent.memo / PLACES) : 0;
      if (!parent) {
        for (let place = 1; place < cells.length; place++) length += between(place - 1, place);
      } else if (state.pelletsLeft < parent.state.pelletsLeft) {
        const eaten = placeOf[board.pelletOf[state.cell]];
        const before = eaten === first ? NONE : leftFrom(state, eaten, -1);
        const after = leftFrom(state, eaten, 1);
        length += between(before, after) - between(before, eaten) - between(eaten, after);
        if (eaten === first) first = after;
      }
      node.memo = length * PLACES + first;
      node.rank = length + distances[order[first]][state.cell];
    },
  };
}
