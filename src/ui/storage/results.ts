import * as v from 'valibot';
import { MEDALS } from '../../game/prover/medals';
import { StoredMap } from './storedMap';

const BestSchema = v.object({
  score: v.number(),
  timeMs: v.optional(v.number()),
  /** The best score of a win, where a loss has scored more. */
  winScore: v.optional(v.number()),
  medal: v.optional(v.picklist(MEDALS)),
  star: v.optional(v.boolean()),
});

/** The best score on a maze and, if it has been won, the best time and what has been earned. */
export type Best = v.InferOutput<typeof BestSchema>;

/** By the maze's fingerprint. */
export const bests = new StoredMap('best', BestSchema);

export const winScoreOf = ({ score, timeMs, winScore }: Best): number =>
  timeMs === undefined ? 0 : (winScore ?? score);

/** The better of each part. */
export function mergeBests(one: Best, other: Best = one): Best {
  const score = Math.max(one.score, other.score);
  const timeMs = Math.min(one.timeMs ?? Infinity, other.timeMs ?? Infinity);
  if (timeMs === Infinity) return { score };
  const winScore = Math.max(winScoreOf(one), winScoreOf(other));
  const medal = MEDALS.find((kind) => kind === one.medal || kind === other.medal);
  return {
    score,
    timeMs,
    ...(winScore < score && { winScore }),
    ...(medal && { medal }),
    ...((one.star || other.star) && { star: true }),
  };
}

/** Keeps the better of each part. Returns whether it was stored. */
export const recordResult = (key: string, result: Best): boolean =>
  bests.update(key, (old) => mergeBests(result, old));
