import { messages, nameOf } from '../language/messages';
import type { MazeRecord } from '../storage/records';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The mazes whose names hold every word, whatever the case and accents. */
export function matching(records: readonly MazeRecord[], query: string): MazeRecord[] {
  const words = fold(query).split(/\s+/);
  return records.filter((record) =>
    words.every((word) => fold(nameOf(messages(), record)).includes(word)),
  );
}
