import { useEffect, useState } from 'react';
import type { Draft } from '../../game/level/draft';
import { library } from '../storage/library';
import { draftOfText, type MazeRecord } from '../storage/records';

export interface StoredMaze {
  readonly record: MazeRecord;
  readonly draft: Draft;
}

/** Undefined while it loads, and null when there is no such maze. */
export function useStoredMaze(id: string): StoredMaze | null | undefined {
  const [stored, setStored] = useState<StoredMaze | null>();
  useEffect(() => {
    void library.get(id).then((record) => {
      const draft = record && draftOfText(record.text);
      setStored(draft ? { record, draft } : null);
    });
  }, [id]);
  return stored;
}
