import { useEffect, useState } from 'react';
import type { Draft } from '../../game/level/draft';
import { library } from '../storage/library';
import type { Found } from '../storage/mazeStore';
import { draftOfText } from '../storage/records';

export interface StoredMaze extends Found {
  readonly draft: Draft;
}

/** Undefined while it loads, and null for as long as there is no such maze. Once found, it stays. */
export function useStoredMaze(id: string): StoredMaze | null | undefined {
  const [stored, setStored] = useState<StoredMaze | null>();
  const isFound = Boolean(stored);
  useEffect(() => {
    if (isFound) return undefined;
    const look = async () => {
      const found = await library.get(id);
      const draft = found && draftOfText(found.record.text);
      setStored((before) => before ?? (draft ? { ...found, draft } : null));
    };
    void look();
    return library.subscribe(() => void look());
  }, [id, isFound]);
  return stored;
}
