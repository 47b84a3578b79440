import { openDB, type IDBPDatabase } from 'idb';

/** Safari has been known never to answer a request to open a database. */
const PATIENCE_MS = 3000;

/** One IndexedDB database with one store, and word of its changes for every tab. */
export class Database {
  private readonly name: string;
  private readonly store: string;
  private readonly prepare: ((database: IDBPDatabase) => Promise<unknown>) | undefined;
  private readonly channel: BroadcastChannel;
  private readonly listeners = new Set<(id: string) => void>();
  private opening: Promise<IDBPDatabase> | undefined;

  /** `prepare` runs on each new connection, before anything else may use it. */
  constructor(name: string, store: string, prepare?: Database['prepare']) {
    this.name = name;
    this.store = store;
    this.prepare = prepare;
    this.channel = new BroadcastChannel(`mazemunch:${store}`);
    this.channel.onmessage = ({ data }: MessageEvent<string>) => this.tell(data);
    addEventListener('pageshow', ({ persisted }) => persisted && this.tell(''));
  }

  /** Hears the id of each record that changes, in this tab or another; an empty one for several. */
  readonly subscribe = (listener: (id: string) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  announce(id = ''): void {
    this.channel.postMessage(id);
    this.tell(id);
  }

  /** Fails if the browser refuses or is silent. A late answer is still taken, and announced. */
  open(): Promise<IDBPDatabase> {
    return (this.opening ??= new Promise((done, fail) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        fail(new Error('The database did not open in time.'));
      }, PATIENCE_MS);
      this.connect()
        .finally(() => clearTimeout(timer))
        .then((database) => {
          this.opening = Promise.resolve(this.prepare?.(database)).then(() => database);
          done(this.opening);
          if (isLate) this.tell('');
        })
        .catch((cause: unknown) => {
          this.opening = undefined;
          fail(cause);
        });
    }));
  }

  private async connect(): Promise<IDBPDatabase> {
    const letGo = () => (this.opening = undefined);
    const database = await openDB(this.name, 1, {
      upgrade: (fresh) => fresh.createObjectStore(this.store, { keyPath: 'id' }),
      blocking() {
        database.close();
        letGo();
      },
      terminated: letGo,
    });
    return database;
  }

  private tell(id: string): void {
    this.listeners.forEach((hear) => hear(id));
  }
}
