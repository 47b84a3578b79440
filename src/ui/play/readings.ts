import type { Medal } from '../../game/prover/medals';
import type { Run } from '../../game/run/run';
import type { Pace } from '../../game/run/steps';

/** The time that the next win could have at the earliest, or that this one had. */
function earliestWinMs({ state, byTurns, clock, steps }: Run): number {
  if (state.status !== 'playing') return state.time;
  return byTurns ? steps * state.board.rules.playerStepMs : Math.max(0, clock);
}

/** The best of the medals that can still be won, and how much of its own stretch of time is left. */
export function medalInReach(targets: readonly { medal: Medal; timeMs: number }[], run: Run) {
  if (run.state.status === 'lost') return undefined;
  const now = earliestWinMs(run);
  const rank = targets.findIndex(({ timeMs }) => now <= timeMs);
  if (rank < 0) return undefined;
  const { medal, timeMs } = targets[rank];
  const stepMs = run.byTurns ? run.state.board.rules.playerStepMs : 0;
  const from = rank > 0 ? targets[rank - 1].timeMs + stepMs : 0;
  return { medal, timeMs, left: (timeMs + stepMs - now) / (timeMs + stepMs - from) };
}

/** Signed, as a race shows it: seconds, or by turns steps. */
export function gapText({ clock, playerStepMs }: Pace, gapMs: number): string {
  const sign = gapMs === 0 ? '' : gapMs < 0 ? '-' : '+';
  const ms = Math.abs(gapMs);
  if (clock === 'turns') return sign + Math.round(ms / playerStepMs);
  return sign + (ms / 1000).toFixed(ms < 99_950 ? 1 : 0);
}
