import { byTile } from '../level/tiles';
import type { Listener } from './events';
import { frighten } from './fright';
import { hasPellet, removePellet } from './pellets';
import { award, POINTS } from './score';
import type { GameState } from './state';

const FRUIT_AT_PERCENT = [29, 70];
const FRUIT_MS = 9500;

type Effect = (state: GameState, listener?: Listener) => void;

/** Returns whether there was a pellet, and the game goes on. */
function eatPellet(state: GameState, type: 'pellet' | 'power', listener?: Listener): boolean {
  const { board, cell } = state;
  if (!hasPellet(state, cell)) return false;
  removePellet(state, cell);
  award(state, type, POINTS[type], listener);
  if (state.pelletsLeft === 0) {
    state.status = 'won';
    listener?.({ type: 'won', cell, points: 0 });
    return false;
  }
  if (board.rules.fruit) {
    const total = board.pelletCells.length;
    for (const percent of FRUIT_AT_PERCENT) {
      const due = total - state.pelletsLeft === Math.ceil((total * percent) / 100);
      if (due) state.fruitUntil = state.time + FRUIT_MS;
    }
  }
  return true;
}

/** Fruit appears on the player's start. */
const eatFruit: Effect = (state, listener) => {
  if (state.fruitUntil === 0) return;
  state.fruitUntil = 0;
  award(state, 'fruit', POINTS.fruit, listener);
};

/** What each tile does to the player who is on it after a step. */
export const EFFECTS = byTile<Effect | undefined>({
  pellet: (state, listener) => eatPellet(state, 'pellet', listener),
  power: (state, listener) => eatPellet(state, 'power', listener) && frighten(state),
  player: eatFruit,
  floor: undefined,
  wall: undefined,
  door: undefined,
  ghost: undefined,
  chaser: undefined,
  ambusher: undefined,
  flanker: undefined,
  shy: undefined,
  wanderer: undefined,
});
