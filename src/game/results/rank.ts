import type { Outcome } from './submission';

/** Wins by time, and then the rest by score. */
export const byRank = (a: Outcome, b: Outcome): number =>
  (a.timeMs ?? Number.MAX_VALUE) - (b.timeMs ?? Number.MAX_VALUE) || b.score - a.score;
