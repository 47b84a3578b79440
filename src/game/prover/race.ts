import type { Work } from '../work';

interface Terms<T> {
  /** The work that the first job does before the second joins in. */
  readonly headStart: number;
  /** Whether a result ends the race. If not, the other job goes on alone. */
  settles(result: T): boolean;
}

/** Gives two jobs equal work, until one of them settles the matter or both have ended. */
export function* race<T>(first: Work<T>, second: Work<T>, terms: Terms<T>): Work<T | undefined> {
  const runners = [
    { job: first, spent: -terms.headStart },
    { job: second, spent: 0 },
  ];
  while (runners.length > 0) {
    const at = runners.length > 1 && runners[1].spent < runners[0].spent ? 1 : 0;
    const slice = runners[at].job.next();
    if (!slice.done) {
      runners[at].spent += slice.value;
      yield slice.value;
    } else if (terms.settles(slice.value)) return slice.value;
    else runners.splice(at, 1);
  }
  return undefined;
}
