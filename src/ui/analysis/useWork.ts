import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Work } from '../../game/work';
import { inSlices } from './inSlices';

/** Work that ends sooner than this never shows its progress, which would only flash. */
const PATIENCE_MS = 150;

interface Outcome<T> {
  readonly result?: T;
  readonly progress?: number;
}

/** Runs `job` on `input` in slices, and starts afresh when either changes. */
export function useWork<Input, T>(job: (input: Input) => Work<T>, input: Input): Outcome<T> {
  const [latest, setLatest] = useState<Outcome<T> & { input: Input; failure?: Error }>();
  useLayoutEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    const patientUntil = performance.now() + PATIENCE_MS;
    inSlices(job(input), {
      signal,
      onProgress: (progress) => performance.now() > patientUntil && setLatest({ input, progress }),
    }).then(
      // Flushed, so that short work is on show before anything is painted without it.
      (result) => signal.aborted || flushSync(() => setLatest({ input, result })),
      (failure: Error) => signal.aborted || setLatest({ input, failure }),
    );
    return () => stopper.abort();
  }, [job, input]);
  if (latest?.failure) throw latest.failure;
  return latest && latest.input === input ? latest : {};
}
