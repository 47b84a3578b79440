export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed<T>(action: () => T): [ms: number, result: T] {
  const began = performance.now();
  const result = action();
  return [performance.now() - began, result];
}

export async function elapsed(action: () => Promise<unknown>) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

export const medianMs = (action: () => unknown, runs = 7) =>
  median(Array.from({ length: runs }, () => timed(action)[0]));

export interface Target {
  readonly most?: number;
  readonly least?: number;
}

/** Prints one figure. A missed target makes the run fail. */
export function figure(label: string, value: number, unit: string, { most, least }: Target = {}) {
  const missed = value > (most ?? Infinity) || value < (least ?? -Infinity) || Number.isNaN(value);
  const target =
    most !== undefined ? `at most ${most}` : least !== undefined ? `at least ${least}` : '';
  const shown = value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2);
  console.log(
    `  ${label.padEnd(62)} ${shown.padStart(7)} ${unit.padEnd(6)} ${target}${missed ? '  MISSED' : ''}`,
  );
  if (missed) process.exitCode = 1;
}
