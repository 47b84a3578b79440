/**
 * Every cell that joins the seeds, nearest first. It stops soon after `most`. Unlike a distance map
 * it costs only as much as it finds, so it can be run for every room.
 */
export function flood(
  seeds: Iterable<number>,
  next: (cell: number) => number[],
  most = Infinity,
): Set<number> {
  const found = new Set(seeds);
  for (const cell of found) {
    if (found.size > most) break;
    for (const other of next(cell)) found.add(other);
  }
  return found;
}
