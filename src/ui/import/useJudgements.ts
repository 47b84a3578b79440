import { useEffect, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { errorsOf, type Problem } from '../../game/level/problem';
import type { Verdict } from '../../game/prover/prove';
import { jobRunner } from '../analysis/jobRunner';
import { mazeOf, type Arrival } from './arrivals';

export type Judgement = Verdict | { readonly errors: readonly Problem[] };

/** Judges the mazes one at a time, so that a long list fills from the top. */
export function useJudgements(arrivals: readonly Arrival[]): ReadonlyMap<Arrival, Judgement> {
  const [judged, setJudged] = useState(new Map<Arrival, Judgement>());
  const next = arrivals.find((arrival) => !judged.has(arrival) && mazeOf(arrival));
  useEffect(() => {
    const draft = next && mazeOf(next);
    if (!draft) return undefined;
    const note = (judgement: Judgement) => setJudged((old) => new Map(old).set(next, judgement));
    const { level, problems } = validate(draft);
    if (level)
      return jobRunner.start(
        'decide',
        { draft },
        note,
        (ran) => ran || note({ verdict: 'unknown' }),
      );
    const timer = setTimeout(note, 0, { errors: errorsOf(problems) });
    return () => clearTimeout(timer);
  }, [next]);
  return judged;
}
