import { step } from '../engine/engine';
import type { Listener } from '../engine/events';
import type { GameState } from '../engine/state';
import { weightOf } from '../prover/choices';
import type { Work } from '../work';

/** Chooses the key for the player's next step, or NONE. */
export type Player = (state: GameState) => number;

const STEPS_PER_SLICE = 256;

/** The work of choosing a key and playing it. */
export const workPerStep = (state: GameState): number => weightOf(state) + 16;

/** Plays until the game ends, or the player has long stopped eating. Returns the steps taken. */
export function* playGame(state: GameState, player: Player, listener?: Listener): Work<number> {
  const { width, height, cells } = state.board.level;
  const patience = 200 + 4 * (width + height) + cells.length / 2;
  let steps = 0;
  let stepsSinceEating = 0;
  while (state.status === 'playing' && stepsSinceEating < patience) {
    const { pelletsLeft } = state;
    step(state, player(state), listener);
    stepsSinceEating = state.pelletsLeft < pelletsLeft ? 0 : stepsSinceEating + 1;
    if (++steps % STEPS_PER_SLICE === 0) yield STEPS_PER_SLICE * workPerStep(state);
  }
  yield workPerStep(state);
  return steps;
}
