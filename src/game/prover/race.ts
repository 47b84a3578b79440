import type { Work } from '../work';

interface Terms<T> {
  /** The work that the first job does before the second joins in. */
  readonly headStart: number;
  /** The second job's work for each unit of the first's; 1 unless given. */
  readonly share?: number;
  /** Whether a result ends the race. If not, the other job goes on alone. */
  settles(result: T): boolean;
}

/** Runs two jobs side by side, until one of them settles the matter or both have ended. */
export function* race<T>(first: Work<T>, second: Work<T>, terms: Terms<T>): Work<T | undefined> {
  const runners = [
    { job: first, spent: -terms.headStart, share: 1 },
    { job: second, spent: 0, share: terms.share ?? 1 },
  ];
  while (runners.length > 0) {
    const at = runners.length > 1 && runners[1].spent < runners[0].spent ? 1 : 0;
    const slice = runners[at].job.next();
    if (!slice.done) {
      runners[at].spent += slice.value / runners[at].share;
      yield slice.value;
    } else if (terms.settles(slice.value)) return slice.value;
    else runners.splice(at, 1);
  }
  return undefined;
}
