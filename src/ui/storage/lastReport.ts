import { useEffect, useState } from 'react';
import type { Problem } from '../../game/level/problem';
import type { Restored } from './backup';
import { Database } from './database';

/** One file of an import. It holds the file's own text, which every later version can read again. */
export interface Entry {
  /** The file's name. Pasted text has none. */
  readonly label?: string;
  /** The name for a maze that has none of its own. */
  readonly name: string;
  readonly text?: string;
  /** A pixel map has rows of colours in place of text. */
  readonly pixelMaps?: readonly (readonly (readonly string[])[])[];
  /** A picture itself is not kept: it may be huge, and is often private. */
  readonly isPicture?: boolean;
  /** Its text is the link inside a saved web page or a share card. */
  readonly isPageOrCard?: boolean;
  /** Why it has no text. */
  readonly problem?: Problem;
  readonly restored?: Restored;
  /** Set once its maze is stored in the library. */
  readonly mazeId?: string;
  /** The same for the pack of a page or a card. */
  readonly packId?: string;
}

const STORE = 'reports';
const LAST = 'last';

/** The latest import of several files. */
class LastReport {
  private readonly database = new Database('mazemunch-reports', STORE);
  readonly subscribe = this.database.subscribe;
  /** A report that could not be stored still serves this tab. */
  private unsaved: readonly Entry[] | undefined;

  async load(): Promise<readonly Entry[] | undefined> {
    const stored: { entries: Entry[] } | undefined = await this.database
      .open()
      .then((opened) => opened.get(STORE, LAST))
      .catch(() => undefined);
    return this.unsaved ?? stored?.entries;
  }

  async save(entries: readonly Entry[]): Promise<void> {
    this.unsaved = await this.database
      .open()
      .then((opened) => opened.put(STORE, { id: LAST, entries }))
      .then(
        () => undefined,
        () => entries,
      );
    this.database.announce();
  }

  isSaved(): boolean {
    return this.unsaved === undefined;
  }

  async exists(): Promise<boolean> {
    const count = () => this.database.open().then((opened) => opened.count(STORE));
    return !this.isSaved() || (await count().catch(() => 0)) > 0;
  }
}

export const lastReport = new LastReport();

export function useHasReport(): boolean {
  const [has, setHas] = useState(false);
  useEffect(() => {
    const look = () => void lastReport.exists().then(setHas);
    look();
    return lastReport.subscribe(look);
  }, []);
  return has;
}
