import type { Run } from '../../game/run/run';
import { stepsBy } from '../../game/run/steps';

/** Often enough for a medal to be seen draining while the player stands still. */
const TICK_MS = 250;

/** The numbers that the HUD can show. One that does not apply stays at 0, and wakes nobody. */
export function talliesOf({ state, steps, clock, byTurns, timedOut }: Run) {
  const { score, lives, pelletsLeft, keysHeld } = state;
  const { rules } = state.board;
  const runsOut = rules.timeLimitMs > 0 && !timedOut;
  // A tick waits for a step, so that the two are one change of the store.
  const steppedAt = Math.max(0, clock - (clock % Math.min(rules.playerStepMs, TICK_MS)));
  return {
    score,
    lives,
    pelletsLeft,
    keysHeld,
    steps: byTurns ? steps : 0,
    ticks: byTurns ? 0 : Math.floor(steppedAt / TICK_MS),
    stepsLeft: runsOut && byTurns ? stepsBy(rules, rules.timeLimitMs) - steps : 0,
    secondsLeft:
      runsOut && !byTurns ? Math.ceil((rules.timeLimitMs - Math.max(0, clock)) / 1000) : 0,
  };
}

export type Tallies = Readonly<ReturnType<typeof talliesOf>>;
export type TallyName = keyof Tallies;
