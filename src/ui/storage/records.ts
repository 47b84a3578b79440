import * as v from 'valibot';
import type { Draft } from '../../game/level/draft';
import { readLevelText } from '../../game/text/read';

export const MazeRecordSchema = v.object({
  format: v.literal(1),
  /** Goes into addresses as it is. */
  id: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  /** Level text, which is the whole maze. */
  text: v.string(),
  /** Repeats the name in the text, so that a list needs no parsing. */
  name: v.string(),
  updatedAt: v.number(),
  /** Who wrote it last, and that writer's count of writes: together, its revision. */
  writer: v.string(),
  sequence: v.number(),
  /** Set on the second version that a conflict leaves. */
  conflicted: v.optional(v.boolean()),
});

export type MazeRecord = v.InferOutput<typeof MazeRecordSchema>;

export const revisionOf = ({ writer, sequence }: MazeRecord): string => `${writer}:${sequence}`;

/** A stored value as a record, or undefined when it is damaged. */
export const asRecord = (stored: unknown): MazeRecord | undefined =>
  v.is(MazeRecordSchema, stored) ? stored : undefined;

export function draftOfText(text: string): Draft | undefined {
  const read = readLevelText(text);
  return read.ok ? read.draft : undefined;
}
