import type { Ending } from '../engine/replay';

export interface RaceFacts {
  'rival-unfinished': { score: number };
  /** The player has no win that counts to set against it. */
  'rival-won': { timeMs: number; score: number };
  level: object;
  ahead: { byMs: number };
  behind: { byMs: number };
}

type RaceOutcome = { [Code in keyof RaceFacts]: { code: Code } & RaceFacts[Code] }[keyof RaceFacts];

/** How a game that is over compares with a rival's. `wonInMs` is only for a win that counts. */
export function raceOutcome(
  wonInMs: number | undefined,
  { status, time, score }: Ending,
): RaceOutcome {
  if (status !== 'won') return { code: 'rival-unfinished', score };
  if (wonInMs === undefined) return { code: 'rival-won', timeMs: time, score };
  if (wonInMs === time) return { code: 'level' };
  return { code: wonInMs < time ? 'ahead' : 'behind', byMs: Math.abs(time - wonInMs) };
}
