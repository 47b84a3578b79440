export type Medal = 'gold' | 'silver' | 'bronze';

/** Par is a machine's near-perfect route, so each medal adds a share of it and a flat allowance. */
const SLACK: readonly (readonly [Medal, factor: number, extraMs: number])[] = [
  ['gold', 1.3, 1000],
  ['silver', 1.7, 2000],
  ['bronze', 2.4, 4000],
];

/** Best first, in whole seconds. */
export const medalTimes = (parMs: number): { medal: Medal; timeMs: number }[] =>
  SLACK.map(([medal, factor, extraMs]) => ({
    medal,
    timeMs: Math.ceil((parMs * factor + extraMs) / 1000) * 1000,
  }));

export const medalFor = (parMs: number, timeMs: number): Medal | undefined =>
  medalTimes(parMs).find((target) => timeMs <= target.timeMs)?.medal;
