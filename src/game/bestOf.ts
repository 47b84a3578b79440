/** The first of those with the highest score. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}
