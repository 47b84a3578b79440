import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { Database } from './database';
import { newId } from './ids';
import { Journal, place, type Write } from './journal';
import { asRecord, daysLeftInBin, revisionOf, type MazeRecord, type Stored } from './records';

const MAZES = 'mazes';

export interface Found {
  readonly record: MazeRecord;
  /** False while the database has refused its latest change. */
  readonly saved: boolean;
}

export interface Listing {
  /** Newest first. */
  readonly records: MazeRecord[];
  readonly damaged: Stored[];
  /** Whole and damaged alike, the latest deleted first. */
  readonly bin: Stored[];
  /** The mazes whose latest change the database has refused. */
  readonly unsaved: ReadonlySet<string>;
  /** False when the database cannot be read; the rest is then only what waits to be written. */
  readonly available: boolean;
}

/** A maze and its second versions. */
function familyOf(id: string): IDBKeyRange {
  const [first] = id.split('~');
  return IDBKeyRange.bound(first, `${first}\uffff`);
}

const beginWriting = (database: IDBPDatabase) => database.transaction(MAZES, 'readwrite');

/** Ends a transaction by adding these mazes, all or none. */
async function addIn(
  transaction: IDBPTransaction<unknown, [typeof MAZES], 'readwrite'>,
  mazes: readonly Stored[],
): Promise<void> {
  const added = Promise.all(mazes.map(async (maze) => transaction.store.add(maze)));
  await Promise.all([
    added.catch((cause: unknown) => {
      transaction.abort();
      throw cause;
    }),
    transaction.done,
  ]);
}

const byId = (all: readonly Stored[]) => new Map(all.map((stored) => [stored.id, stored]));

/** The mazes in IndexedDB, as they will be once the journal's writes have reached it. */
export class MazeStore {
  readonly journal = new Journal();
  private readonly database = new Database('mazemunch', MAZES, (opened) =>
    Promise.allSettled(this.journal.writes().map((write) => this.commit(write, opened))),
  );
  readonly subscribe = this.database.subscribe;
  private latestTurn: Promise<unknown> = Promise.resolve();

  /** One task at a time, so that the second half of a double click finds what the first added. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const turn = this.latestTurn.then(task, task);
    this.latestTurn = turn;
    return turn;
  }

  /** Gives the record as stored: under a new id, if somebody else has written since `base`. */
  save(record: MazeRecord, base?: string): Promise<MazeRecord> {
    return this.commit(this.journal.add(record, base));
  }

  /** Changes a maze as it stands now, whichever tab wrote it last. */
  async change(id: string, change: (record: MazeRecord) => Partial<MazeRecord>): Promise<void> {
    const current = (await this.get(id))?.record;
    if (!current) return;
    const changed = { ...current, ...change(current), writer: newId(), sequence: 1 };
    await this.save(changed, revisionOf(current));
  }

  /** A maze, even one in the bin. */
  async get(id: string): Promise<Found | undefined> {
    const { stored, unsaved } = await this.read(id);
    const record = asRecord(stored.get(id));
    return record && { record, saved: !unsaved.has(id) };
  }

  async list(): Promise<Listing> {
    const { stored, unsaved, available } = await this.read();
    const listing: Listing = { records: [], damaged: [], bin: [], unsaved, available };
    for (const maze of stored.values()) {
      const record = asRecord(maze);
      if (daysLeftInBin(maze) <= 0) this.erase(maze).catch(() => undefined);
      else if (maze.deletedAt !== undefined) listing.bin.push(maze);
      else if (record) listing.records.push(record);
      else listing.damaged.push(maze);
    }
    listing.records.sort((a, b) => b.updatedAt - a.updatedAt);
    listing.bin.sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
    return listing;
  }

  /** Adds mazes under ids that are free, all or none. */
  async addAll(mazes: readonly Stored[]): Promise<void> {
    if (mazes.length === 0) return;
    await addIn(beginWriting(await this.database.open()), mazes);
    this.database.announce();
  }

  /**
   * Adds the mazes whose text is not there yet, and gives the id of every text that then is.
   * Looking and adding are one transaction, so two tabs cannot both add the same maze.
   */
  async addMissing(mazes: readonly MazeRecord[]): Promise<Map<string, string>> {
    const transaction = beginWriting(await this.database.open());
    const { stored } = this.overlay(await transaction.store.getAll());
    const present = [...stored.values()]
      .flatMap((maze) => asRecord(maze) ?? [])
      .filter(({ deletedAt }) => deletedAt === undefined);
    const texts = new Set(present.map(({ text }) => text));
    const missing = mazes.filter(({ text }) => !texts.has(text));
    await addIn(transaction, missing);
    this.database.announce();
    return new Map([...present, ...missing].map(({ text, id }) => [text, id]));
  }

  /** Puts a maze in the bin or takes it out. Its id stays, and so do its places in packs. */
  async setBinned(maze: Stored, binned: boolean): Promise<void> {
    const deletedAt = binned ? Date.now() : undefined;
    const record = asRecord(maze);
    if (record) return this.change(record.id, () => ({ deletedAt }));
    await (await this.database.open()).put(MAZES, { ...maze, deletedAt });
    this.database.announce();
  }

  /** Deletes a maze for good, unless it has come out of the bin meanwhile. */
  async erase({ id }: Stored): Promise<void> {
    const transaction = beginWriting(await this.database.open());
    const { stored, writeOf } = this.overlay(await transaction.store.getAll(id));
    if (stored.get(id)?.deletedAt === undefined) return;
    await Promise.all([transaction.store.delete(id), transaction.done]);
    const waiting = writeOf.get(id);
    if (waiting) this.journal.settle(waiting);
    this.database.announce();
    // There may be room now for what was refused.
    for (const write of this.journal.writes())
      if (write.failed) await this.commit(write).catch(() => undefined);
  }

  private async read(id?: string) {
    const all: Stored[] | undefined = await this.database
      .open()
      .then((database) => database.getAll(MAZES, id && familyOf(id)))
      .catch(() => undefined);
    const { stored, writeOf } = this.overlay(all ?? []);
    const unsaved = [...writeOf].flatMap(([key, { failed }]) => (failed ? [key as string] : []));
    return { stored, unsaved: new Set(unsaved), available: all !== undefined };
  }

  private overlay(all: readonly Stored[]) {
    const stored = byId(all);
    const writeOf = new Map<IDBValidKey, Write>();
    for (const write of this.journal.writes()) {
      const record = place(write, stored);
      if (record !== stored.get(record.id)) writeOf.set(record.id, write);
      stored.set(record.id, record);
    }
    return { stored, writeOf };
  }

  private async commit(write: Write, opened?: IDBPDatabase): Promise<MazeRecord> {
    try {
      const transaction = beginWriting(opened ?? (await this.database.open()));
      const put = async () => {
        const record = place(
          write,
          byId(await transaction.store.getAll(familyOf(write.record.id))),
        );
        await transaction.store.put(record);
        return record;
      };
      const [saved] = await Promise.all([put(), transaction.done]);
      this.journal.settle(write);
      this.database.announce(saved.id);
      return saved;
    } catch (cause) {
      this.journal.markFailed(write);
      if (!write.failed) this.database.announce(write.record.id);
      throw cause;
    }
  }
}
