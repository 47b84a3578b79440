import * as v from 'valibot';
import { asRecord, MazeRecordSchema, revisionOf, type MazeRecord } from './records';
import { StoredMap } from './storedMap';

const WriteSchema = v.object({
  record: MazeRecordSchema,
  /** The revisions that it builds on, and so may replace. */
  bases: v.array(v.string()),
  /** Set once the database has refused it. */
  failed: v.optional(v.boolean()),
});

export type Write = v.InferOutput<typeof WriteSchema>;

const buildsOn = ({ record, bases }: Write, earlier: MazeRecord): boolean =>
  record.writer === earlier.writer
    ? record.sequence >= earlier.sequence
    : bases.includes(revisionOf(earlier));

export const secondVersionId = (id: string, writer: string): string => `${id}~${writer}`;

/** The record as it must be stored: under a new id, if it would replace somebody else's work. */
export function place(write: Write, stored: ReadonlyMap<IDBValidKey, unknown>): MazeRecord {
  const { record } = write;
  const current = asRecord(stored.get(record.id));
  if (!stored.has(record.id) || (current && buildsOn(write, current))) return record;
  const addsNothing = current?.text === record.text && current.deletedAt === undefined;
  if (current && (current.writer === record.writer || addsNothing)) return current;
  // A maze that was changed while it was being deleted stays.
  if (current && record.deletedAt !== undefined) return current;
  const second = { ...record, id: secondVersionId(record.id, record.writer), conflicted: true };
  return place({ ...write, record: second }, stored);
}

/**
 * Each writer's latest write that has yet to reach the database. It is in localStorage, which takes
 * it at once, so that closing the tab loses nothing.
 */
export class Journal {
  private readonly byWriter = new StoredMap('journal', WriteSchema);

  /** Oldest first, without those that a later one builds on. */
  writes(): Write[] {
    const all = this.all();
    return all
      .filter((write) => !all.some((other) => other !== write && buildsOn(other, write.record)))
      .sort((a, b) => a.record.updatedAt - b.record.updatedAt);
  }

  add(record: MazeRecord, base?: string): Write {
    const own = { record, bases: base ? [base] : [] };
    const earlier = this.all().filter((write) => buildsOn(own, write.record));
    const bases = new Set([...earlier.flatMap((write) => write.bases), ...own.bases]);
    const write = { record, bases: [...bases] };
    if (this.byWriter.set(record.writer, write))
      for (const { record: old } of earlier) if (old.writer !== record.writer) this.drop(old);
    return write;
  }

  markFailed({ record }: Write): void {
    const latest = this.byWriter.get(record.writer);
    if (latest) this.byWriter.set(record.writer, { ...latest, failed: true });
  }

  /** Forgets a write and those that it built on, but not a later one by the same writer. */
  settle(write: Write): void {
    for (const { record } of this.all()) if (buildsOn(write, record)) this.drop(record);
  }

  /** Whether localStorage took the latest write of this record's writer. */
  isKept({ writer }: MazeRecord): boolean {
    return this.byWriter.isSaved(writer);
  }

  /** Whether closing the tab would lose a write. */
  isVolatile(): boolean {
    return this.writes().some(({ record, failed }) => failed && !this.isKept(record));
  }

  private all(): Write[] {
    return this.byWriter.entries().map(([, write]) => write);
  }

  private drop({ writer }: MazeRecord): void {
    this.byWriter.set(writer, undefined);
  }
}
