import * as v from 'valibot';
import type { Draft } from '../../game/level/draft';
import { readLevelText } from '../../game/text/read';
import { writeLevelText } from '../../game/text/write';
import { newId } from './ids';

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
  /** Set while it is in the bin. */
  deletedAt: v.optional(v.number()),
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

export function recordOf(
  draft: Draft,
  {
    id = newId(),
    writer = newId(),
    sequence = 1,
    updatedAt = Date.now(),
    ...rest
  }: Partial<MazeRecord> = {},
): MazeRecord {
  return {
    ...rest,
    format: 1,
    id,
    writer,
    sequence,
    updatedAt,
    name: draft.name,
    text: writeLevelText(draft),
  };
}

/** All that is known of a stored value that is not a whole record. */
export interface Stored {
  readonly id: IDBValidKey;
  readonly deletedAt?: number;
}

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

export const daysLeftInBin = ({ deletedAt = Infinity }: Stored): number =>
  Math.ceil(BIN_DAYS - (Date.now() - deletedAt) / DAY_MS);
