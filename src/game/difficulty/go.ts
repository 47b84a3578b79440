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

/** One go at a maze, by a bot or a program, which is called off if it has long stopped eating. */
export class Go {
  readonly state: GameState;
  steps = 0;
  private readonly patience: number;
  private readonly listener: Listener | undefined;
  private lastMeal = 0;

  constructor(state: GameState, listener?: Listener, patience = patienceOn(state)) {
    this.state = state;
    this.listener = listener;
    this.patience = patience;
  }

  get isOver(): boolean {
    return this.state.status !== 'playing' || this.steps - this.lastMeal >= this.patience;
  }

  step(key: number): void {
    const { pelletsLeft } = this.state;
    step(this.state, key, this.listener);
    this.steps++;
    if (this.state.pelletsLeft < pelletsLeft) this.lastMeal = this.steps;
  }
}

function patienceOn({ board }: GameState): number {
  const { width, height, cells } = board.level;
  return 200 + 4 * (width + height) + cells.length / 2;
}

/** Plays until the game ends, or the player has long stopped eating. Returns the steps taken. */
export function* playOut(state: GameState, player: Player, listener?: Listener): Work<number> {
  const go = new Go(state, listener);
  while (!go.isOver) {
    go.step(player(state));
    if (go.steps % STEPS_PER_SLICE === 0) yield STEPS_PER_SLICE * workPerStep(state);
  }
  yield workPerStep(state);
  return go.steps;
}
