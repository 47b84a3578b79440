import type { Carry } from '../engine/start';
import type { Draft } from '../level/draft';

/** A maze of a series, counted from 0, and what is brought into it. */
export interface Place {
  readonly stage: number;
  readonly carry?: Carry;
}

/** The place to go on from, and every maze that has ever been won. */
export interface Progress extends Place {
  readonly cleared: number[];
}

export type Series = readonly Pick<Draft, 'rules'>[];

export const NO_PROGRESS: Progress = { cleared: [], stage: 0 };

/** Where to play: the `chosen` maze, or else the saved one. The saved one always has its carry. */
export function placeToPlay(series: Series, { stage, carry }: Progress, chosen?: Place): Place {
  if (chosen && chosen.stage !== stage) return chosen;
  return { stage: Math.min(stage, series.length - 1), carry };
}

/** The place after a maze that was left with this score and these lives; none after the last. */
export function placeAfter(series: Series, stage: number, left?: Carry): Place | undefined {
  if (stage + 1 >= series.length) return undefined;
  if (!left) return { stage: stage + 1 };
  const granted = series[stage].rules.lives;
  const difference = series[stage + 1].rules.lives - granted;
  // A maze may grant more or fewer lives than the last, but never gives back any that were lost.
  const lives = left.lives + (left.lives < granted ? Math.min(0, difference) : difference);
  return { stage: stage + 1, carry: { score: left.score, lives: Math.max(1, lives) } };
}

const isFurther = (place: Place, other: Place): boolean =>
  (place.stage - other.stage ||
    (place.carry?.score ?? 0) - (other.carry?.score ?? 0) ||
    (place.carry?.lives ?? 0) - (other.carry?.lives ?? 0)) > 0;

/**
 * Marks a maze cleared. The place only moves on, until the last maze is won from it. One try at a
 * later maze picked by its number never ends a run that is carrying a score; going on from there does.
 */
export function afterWin(
  series: Series,
  progress: Progress,
  { stage, carry }: Place,
  left?: Carry,
): Progress {
  const cleared = [...new Set([...progress.cleared, stage])];
  const next = placeAfter(series, stage, left);
  if (!next && progress.stage >= stage) return { cleared, stage: 0 };
  const isDetour = stage > progress.stage && progress.carry !== undefined && carry === undefined;
  return { ...(next && !isDetour && isFurther(next, progress) ? next : progress), cleared };
}

/** Of two records of one series, keeps the further place and every maze cleared. */
export function mergeProgress(own: Progress | undefined, other: Progress): Progress {
  const cleared = [...new Set([...(own?.cleared ?? []), ...other.cleared])];
  return { ...(own && !isFurther(other, own) ? own : other), cleared };
}

export const isComplete = (series: Series, { cleared }: Progress): boolean =>
  series.every((_, stage) => cleared.includes(stage));
