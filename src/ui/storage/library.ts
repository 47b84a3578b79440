import type { Draft } from '../../game/level/draft';
import { writeLevelText } from '../../game/text/write';
import { MazeStore } from './mazeStore';
import type { MazeRecord } from './records';
import { newId } from './ids';

export const library = new MazeStore();

export function recordOf(draft: Draft, rest: Partial<MazeRecord> = {}): MazeRecord {
  const text = writeLevelText(draft);
  return {
    format: 1,
    id: newId(),
    writer: newId(),
    sequence: 1,
    updatedAt: Date.now(),
    ...rest,
    name: draft.name,
    text,
  };
}

let askedToPersist = false;

/** Asks the browser not to clear the library when space is short. Only once there is work to keep. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  void navigator.storage?.persist?.().catch(() => false);
}

/** Adds a maze and gives its id at once. If the write fails, the editor says so and tries again. */
export function addMaze(draft: Draft): string {
  const record = recordOf(draft);
  library.save(record).then(askToPersist, () => undefined);
  return record.id;
}
