import type { Messages } from '../../messages/types';
import { nameOf } from '../language/messages';
import type { MazeRecord } from '../storage/records';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * The mazes whose names, as shown, hold every word, whatever the case and accents.
 * Newest first, then by name.
 */
export function matching(t: Messages, records: readonly MazeRecord[], query: string): MazeRecord[] {
  const words = fold(query).split(/\s+/);
  return records
    .filter((record) => words.every((word) => fold(nameOf(t, record)).includes(word)))
    .sort(
      (a, b) => b.updatedAt - a.updatedAt || t.library.compareNames(nameOf(t, a), nameOf(t, b)),
    );
}
