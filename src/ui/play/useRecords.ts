import { useEffect, useState } from 'react';
import type { Goals } from '../../game/analysis/goals';
import type { Rules } from '../../game/level/rules';
import type { Run } from '../../game/run/run';
import { bestRuns, keepRun } from '../storage/bestRuns';
import { bests, recordResult, type Best } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { useExtras } from './useExtras';

/** What a game that is over did on its own maze. */
export const resultOf = ({ mazeScore, state }: Run): Best => ({
  score: mazeScore,
  timeMs: state.status === 'won' ? state.time : undefined,
});

/** A maze's best result and best run, and the way to add a game to them. */
export function useRecords(maze: string, goals: Goals | undefined, rules: Rules) {
  const [best, resultSaved] = useStored(bests, maze);
  const [bestRun, runSaved] = useStored(bestRuns, maze);
  const { withAwards } = useExtras();
  /** As it stood before the latest game was added. */
  const [formerBest, setFormerBest] = useState<Best>();

  // A win may come before the goals are known, and old records were kept without their awards.
  useEffect(() => {
    const awarded = best && withAwards?.(best, goals, rules);
    if (awarded && (awarded.medal !== best.medal || awarded.star !== best.star))
      recordResult(maze, awarded);
  }, [maze, best, goals, rules, withAwards]);

  function record(run: Run) {
    const result = withAwards?.(resultOf(run), goals, rules) ?? resultOf(run);
    setFormerBest(bests.get(maze));
    recordResult(maze, result);
    const { timeMs } = result;
    if (timeMs !== undefined) keepRun(maze, { moves: run.moves, timeMs, wonAt: Date.now() });
  }
  return { best, formerBest, bestSaved: resultSaved && runSaved, hasRun: !!bestRun, record };
}
