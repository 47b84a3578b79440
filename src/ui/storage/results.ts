import * as v from 'valibot';
import { StoredMap } from './storedMap';

const BestSchema = v.object({ score: v.number(), timeMs: v.optional(v.number()) });

/** The best score on a maze, and the best winning time if it has been won. */
export type Best = v.InferOutput<typeof BestSchema>;

/** By the maze's fingerprint. */
export const bests = new StoredMap('best', BestSchema);

/** Keeps the better of each part. Returns whether it was stored. */
export const recordResult = (key: string, result: Best): boolean =>
  bests.update(key, (old) => {
    const times = [old?.timeMs, result.timeMs].filter((time) => time !== undefined);
    return {
      score: Math.max(old?.score ?? 0, result.score),
      ...(times.length > 0 && { timeMs: Math.min(...times) }),
    };
  });

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ProgressSchema = v.object({
  /** The mazes that have ever been won, counted from 0. */
  cleared: v.array(Count),
  /** The maze to play next, and what is carried into it. */
  stage: Count,
  carry: v.optional(v.object({ score: Count, lives: v.pipe(Count, v.minValue(1)) })),
});

/** By the pack's fingerprint, or `campaign` for the built-in one. */
export const progresses = new StoredMap('progress', ProgressSchema);
