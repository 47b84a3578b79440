import { useEffect, useState } from 'react';
import type { Problem } from '../../game/level/problem';
import type { Restored } from '../storage/backup';
import { Database } from '../storage/database';

/** One file of an import. It holds the file's own text, which every later version can read again. */
export interface Entry {
  readonly label: string;
  /** The name for a maze that has none of its own. */
  readonly name: string;
  readonly text?: string;
  /** Why it has no text. */
  readonly problem?: Problem;
  readonly restored?: Restored;
  /** Set once its maze is stored in the library. */
  readonly mazeId?: string;
}

const STORE = 'reports';
const LAST = 'last';
const database = new Database('mazemunch-reports', STORE);
/** A report that could not be stored still serves this tab. */
let unsaved: readonly Entry[] | undefined;

export async function loadReport(): Promise<readonly Entry[] | undefined> {
  const stored: { entries: Entry[] } | undefined = await database
    .open()
    .then((opened) => opened.get(STORE, LAST))
    .catch(() => undefined);
  return unsaved ?? stored?.entries;
}

/** Keeps the latest import of several files. */
export async function saveReport(entries: readonly Entry[]): Promise<void> {
  unsaved = await database
    .open()
    .then((opened) => opened.put(STORE, { id: LAST, entries }))
    .then(
      () => undefined,
      () => entries,
    );
  database.announce();
}

export const isReportSaved = (): boolean => unsaved === undefined;

export function useHasReport(): boolean {
  const [has, setHas] = useState(false);
  useEffect(() => {
    const count = () => database.open().then((opened) => opened.count(STORE));
    const look = async () => setHas(unsaved !== undefined || (await count().catch(() => 0)) > 0);
    void look();
    return database.subscribe(() => void look());
  }, []);
  return has;
}
