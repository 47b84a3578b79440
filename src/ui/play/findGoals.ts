import type { GoalFindings } from '../../game/analysis/goals';
import type { LevelMap } from '../../game/level/levelMap';
import { jobRunner } from '../analysis/jobRunner';

/** The maze gets the network and the processor first. */
const PROVER_DELAY_MS = 400;

/** Tells whatever the worker has found so far. Returns a function that stops it. */
export function findGoals(level: LevelMap, tell: (found: GoalFindings) => void): () => void {
  let cancel: (() => void) | undefined;
  const timer = setTimeout(() => (cancel = jobRunner.start('goals', level, tell)), PROVER_DELAY_MS);
  return () => {
    clearTimeout(timer);
    cancel?.();
  };
}
