import { useEffect, useState } from 'react';
import type { Draft } from '../../game/level/draft';
import { failure, type Result } from '../../game/level/problem';
import { jobRunner } from './jobRunner';
import type { JobInput } from './protocol';

type Made = Result<{ draft: Draft }>;

const NO_WORKER = failure({ code: 'no-worker' });

/** The maze for this input, or undefined while it is being made. */
export function useGenerated<Name extends 'generate' | 'daily'>(
  name: Name,
  input: JobInput<Name>,
): Made | undefined {
  const [latest, setLatest] = useState<{ input: unknown; made: Made }>();
  useEffect(
    () =>
      jobRunner.start(
        name,
        input,
        (made) => setLatest({ input, made }),
        (succeeded) => succeeded || setLatest({ input, made: NO_WORKER }),
      ),
    [name, input],
  );
  return latest?.input === input ? latest.made : undefined;
}
