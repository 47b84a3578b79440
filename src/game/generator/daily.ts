import type { Draft } from '../level/draft';
import type { Result } from '../level/problem';
import type { Work } from '../prover/work';
import { generate } from './generate';
import { DEFAULT_RECIPE } from './recipe';

/** The maze for a date written as YYYY-MM-DD: the same for everyone. */
export function* dailyMaze(date: string): Work<Result<{ draft: Draft }>> {
  const seed = Number(date.replaceAll('-', ''));
  const made = yield* generate({
    ...DEFAULT_RECIPE,

    difficulty: 'medium',
    seed,
  });
  return made.ok ? { ok: true, draft: { ...made.draft, name: `Daily ${date}` } } : made;
}
