import * as v from 'valibot';
import { StoredMap } from './storedMap';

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
