import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { jobRunner } from './jobRunner';
import type { Analysis } from './jobs';

export interface AnalysisState extends Analysis {
  /** Until it is done, par may still fall. */
  readonly end?: 'done' | 'failed';
  searchHarder(): void;
}

type Findings = Omit<AnalysisState, 'searchHarder'>;

const HARDER = 8;
const KEPT = 12;
/** So that flipping between editor and play does not start the search again. */
const finished = new Map<string, Findings>();

/** What the worker has found out about exactly this maze; never about an earlier one. */
export function useAnalysis(draft: Draft | undefined, delayMs = 0): AnalysisState {
  const maze = useMemo(() => draft && fingerprint(draft), [draft]);
  const [harder, setHarder] = useState({ maze, effort: 1 });
  const effort = harder.maze === maze ? harder.effort : 1;
  const key = `${maze} ${effort}`;
  const [latest, setLatest] = useState<{ key: string; findings: Findings }>();

  const start = useEffectEvent(() => {
    if (!draft || !maze || (effort === 1 && finished.has(maze))) return undefined;
    let findings: Findings = {};
    const update = (more: Findings) =>
      setLatest({ key, findings: (findings = { ...findings, ...more }) });
    return jobRunner.start('analyse', { draft, effort }, update, (succeeded) => {
      update({ end: succeeded ? 'done' : 'failed' });
      if (succeeded) finished.set(maze, findings);
      for (const old of [...finished.keys()].slice(0, -KEPT)) finished.delete(old);
    });
  });
  useEffect(() => {
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => (cancel = start()), delayMs);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [key, delayMs]);

  const findings =
    latest?.key === key ? latest.findings : effort === 1 && maze ? finished.get(maze) : undefined;
  return { ...findings, searchHarder: () => setHarder({ maze, effort: effort * HARDER }) };
}
