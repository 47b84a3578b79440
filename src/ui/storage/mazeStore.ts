import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { asRecord, MazeRecordSchema, revisionOf, type MazeRecord } from './records';
import { StoredMap } from './storedMap';

const MAZES = 'mazes';

/** A write, with the revisions that it builds on and so may replace. */
const WriteSchema = v.object({ record: MazeRecordSchema, bases: v.array(v.string()) });
type Write = v.InferOutput<typeof WriteSchema>;

export interface Listing {
  readonly records: MazeRecord[];
  readonly damaged: { id: IDBValidKey }[];
  /** False when the browser refuses storage; `records` then holds only what this tab has in hand. */
  readonly available: boolean;
}

/**
 * The mazes in IndexedDB. A database write can be cut short by closing the tab, so each one is first
 * put in a journal in localStorage, which the next visit finishes.
 */
export class MazeStore {
  private readonly journal = new StoredMap('journal', WriteSchema);
  /** Writes not yet in the database, so that work goes on when storage fails. */
  private readonly pending = new Map<string, Write>();
  private readonly channel = new BroadcastChannel('mazemunch:mazes');
  private readonly listeners = new Set<(id: string) => void>();
  private opening: Promise<IDBPDatabase> | undefined;

  constructor() {
    this.channel.onmessage = ({ data }: MessageEvent<string>) =>
      this.listeners.forEach((hear) => hear(data));
  }

  /** Hears the id of each maze that changes, in this tab or another; an empty one for several. */
  subscribe(listener: (id: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Gives the record as stored: under a new id, if somebody else has written since `base`. */
  async save(record: MazeRecord, base?: string): Promise<MazeRecord> {
    const earlier = this.pending.get(record.id);
    const continues =
      earlier && (earlier.record.writer === record.writer || revisionOf(earlier.record) === base);
    const bases = new Set([...(continues ? earlier.bases : []), ...(base ? [base] : [])]);
    const write = { record, bases: [...bases] };
    this.pending.set(record.id, write);
    this.journal.update(record.writer, () => write);
    return this.commit(await this.open(), write);
  }

  async get(id: string): Promise<MazeRecord | undefined> {
    const stored: unknown = await this.open()
      .then((database) => database.get(MAZES, id))
      .catch(() => undefined);
    return this.pending.get(id)?.record ?? asRecord(stored);
  }

  /** Whether a write to this maze has yet to reach the database. */
  isPending(id: string): boolean {
    return this.pending.has(id);
  }

  async list(): Promise<Listing> {
    const all: unknown[] | undefined = await this.open()
      .then((database) => database.getAll(MAZES))
      .catch(() => undefined);
    const records = new Map<string, MazeRecord>();
    const damaged: Listing['damaged'] = [];
    for (const stored of all ?? []) {
      const record = asRecord(stored);
      if (record) records.set(record.id, record);
      else damaged.push(stored as { id: IDBValidKey });
    }
    for (const [id, { record }] of this.pending) records.set(id, record);
    const newestFirst = [...records.values()].sort(
      (a, b) => b.updatedAt - a.updatedAt || a.name.localeCompare(b.name),
    );
    return { records: newestFirst, damaged, available: all !== undefined };
  }

  /** Adds records under ids that are free, all or none. */
  async addAll(records: readonly { id: IDBValidKey }[]): Promise<void> {
    const transaction = (await this.open()).transaction(MAZES, 'readwrite');
    await Promise.all([
      ...records.map((record) => transaction.store.add(record)),
      transaction.done,
    ]);
    this.announce('');
  }

  async remove(id: IDBValidKey): Promise<void> {
    await (await this.open()).delete(MAZES, id);
    if (typeof id !== 'string') return this.announce('');
    const unsaved = this.pending.get(id);
    if (unsaved) this.settle(unsaved);
    this.announce(id);
  }

  private open(): Promise<IDBPDatabase> {
    this.opening ??= this.connect().catch((cause: unknown) => {
      this.opening = undefined;
      throw cause;
    });
    return this.opening;
  }

  private async connect(): Promise<IDBPDatabase> {
    const leftOver = this.journal.entries().map(([, write]) => write);
    for (const write of leftOver)
      if (!this.pending.has(write.record.id)) this.pending.set(write.record.id, write);
    const letGo = () => (this.opening = undefined);
    const database = await openDB('mazemunch', 1, {
      upgrade: (fresh) => fresh.createObjectStore(MAZES, { keyPath: 'id' }),
      blocking() {
        database.close();
        letGo();
      },
      terminated: letGo,
    });
    // One that still cannot be written stays in the journal, and in view through `pending`.
    await Promise.allSettled(leftOver.map((write) => this.commit(database, write)));
    return database;
  }

  private async commit(database: IDBPDatabase, write: Write): Promise<MazeRecord> {
    const transaction = database.transaction(MAZES, 'readwrite');
    const place = async (record: MazeRecord): Promise<MazeRecord> => {
      const stored: unknown = await transaction.store.get(record.id);
      const current = asRecord(stored);
      const isOwn = current?.writer === record.writer;
      if (current && (isOwn ? current.sequence >= record.sequence : current.text === record.text))
        return current;
      if (
        stored !== undefined &&
        !isOwn &&
        (!current || !write.bases.includes(revisionOf(current)))
      ) {
        return place({ ...record, id: `${record.id}~${record.writer}`, conflicted: true });
      }
      await transaction.store.put(record);
      return record;
    };
    const [saved] = await Promise.all([place(write.record), transaction.done]);
    this.settle(write);
    this.announce(saved.id);
    return saved;
  }

  /** Forgets a write that is done and those it built on, but not a later one by the same writer. */
  private settle({ record, bases }: Write): void {
    const isDone = (other?: Write) =>
      other !== undefined &&
      (bases.includes(revisionOf(other.record)) ||
        (other.record.writer === record.writer && other.record.sequence <= record.sequence));
    if (isDone(this.pending.get(record.id))) this.pending.delete(record.id);
    for (const writer of [record.writer, ...bases.map((base) => base.split(':')[0])]) {
      if (isDone(this.journal.get(writer))) this.journal.update(writer, () => undefined);
    }
  }

  private announce(id: string): void {
    this.channel.postMessage(id);
    this.listeners.forEach((hear) => hear(id));
  }
}
