import type { Rival } from './rival';
import type { Run } from './run';
import { Splits } from './splits';

interface Reading {
  readonly steps: number;
  readonly pelletsLeft: number;
  readonly gapMs: number | undefined;
}

/** How much later than a rival one run has come to each point of equal progress. */
export class Gap {
  private readonly run: Run;
  private readonly rival: Splits;
  /** Kept so that rewinding and undoing bring back the gap as it was. */
  private readonly readings: Reading[];
  private lastSteps = 0;

  constructor(run: Run, rival: Rival) {
    this.run = run;
    this.rival = new Splits(rival);
    // One that joins a game under way cannot tell when the last pellet was eaten.
    this.readings = [{ steps: 0, pelletsLeft: run.state.pelletsLeft, gapMs: undefined }];
  }

  /**
   * Negative when ahead, and undefined with nothing to go by. In a chase it grows between pellets
   * as soon as the next is sure to be eaten later still.
   */
  read(): number | undefined {
    const gapMs = this.atLatestPoint();
    const { state, byTurns } = this.run;
    if (byTurns || state.status !== 'playing' || state.pelletsLeft === 0) return gapMs;
    const theirNext = this.rival.ateDownToAt(state.pelletsLeft - 1);
    if (theirNext === undefined) return gapMs;
    const leastMs = state.nextMoveAt - theirNext;
    return leastMs > (gapMs ?? 0) ? leastMs : gapMs;
  }

  private atLatestPoint(): number | undefined {
    const { readings, rival } = this;
    const { state, steps } = this.run;
    while (readings[readings.length - 1].steps > steps) readings.pop();
    const latest = readings[readings.length - 1];
    const hasStepped = steps > this.lastSteps;
    this.lastSteps = steps;
    if (!hasStepped) return latest.gapMs;
    const hasEaten = state.pelletsLeft < latest.pelletsLeft;
    const theirs = hasEaten ? rival.ateDownToAt(state.pelletsLeft) : rival.stoodThereAt(state);
    if (theirs === undefined && !hasEaten) return latest.gapMs;
    const steppedAt = (steps - 1) * state.board.rules.playerStepMs;
    const gapMs = theirs === undefined ? undefined : steppedAt - theirs;
    readings.push({ steps, pelletsLeft: state.pelletsLeft, gapMs });
    return gapMs;
  }
}
