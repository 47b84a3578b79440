import { useEffect, useMemo, useState } from 'react';
import type { Problem } from '../../game/level/problem';
import type { Verdict } from '../../game/prover/prove';
import { check, useVerdicts } from '../analysis/useVerdicts';
import { mazeOf, type Arrival } from './arrivals';

export type Judgement = Verdict | { readonly errors: readonly Problem[] };

/** Judges the mazes one at a time, so that a long list fills from the top. */
export function useJudgements(arrivals: readonly Arrival[]): ReadonlyMap<Arrival, Judgement> {
  const [judged, setJudged] = useState(new Map<Arrival, Judgement>());
  const next = arrivals.find((arrival) => !judged.has(arrival) && mazeOf(arrival));
  const mazes = useMemo(() => {
    const draft = next && mazeOf(next);
    return draft ? [check(draft)] : [];
  }, [next]);
  const [verdict] = useVerdicts(mazes);
  useEffect(() => {
    if (!next) return undefined;
    const [{ errors }] = mazes;
    const judgement = errors.length > 0 ? { errors } : verdict;
    if (!judgement) return undefined;
    // In a task of its own, so that many known verdicts do not hold the page up.
    const timer = setTimeout(() => setJudged((old) => new Map(old).set(next, judgement)));
    return () => clearTimeout(timer);
  }, [next, mazes, verdict]);
  return judged;
}
