/**
 * A long job that pauses now and then to report how many units of work it has done since the last
 * pause. The caller owns the clock, so the same job can run on time or on a count of work.
 * A job that knows its own size, such as reading a link, counts in shares that add up to 1.
 */
export type Work<T> = Generator<number, T, void>;

/** The same job, given up once it has spent `units`. */
export function* limited<T>(work: Work<T>, units: number): Work<T | undefined> {
  for (let spent = 0; spent <= units;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    spent += slice.value;
    yield slice.value;
  }
  return undefined;
}

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
