import type { Draft } from '../../game/level/draft';
import { MazeStore } from './mazeStore';
import { packs } from './packs';
import { askToPersist } from './persistence';
import { recordOf, type MazeRecord } from './records';

export const library = new MazeStore();

addEventListener('beforeunload', (event) => {
  packs.retry();
  if (library.journal.isVolatile() || packs.hasUnsaved) event.preventDefault();
});

/** A record for each draft: the one that the library has already, or else a new one. */
async function recordsFor(drafts: readonly Draft[]) {
  const { records: present, unsaved } = await library.list();
  const byText = new Map(present.map((record) => [record.text, record]));
  const fresh = new Set<MazeRecord>();
  const updatedAt = Date.now();
  const records = drafts.map((draft) => {
    const made = recordOf(draft, { updatedAt });
    const record = byText.get(made.text) ?? made;
    if (record === made) fresh.add(made);
    byText.set(record.text, record);
    return record;
  });
  return { records, fresh, unsaved };
}

/** Gives the id of a maze to edit. If it cannot be stored it stays in hand, and the editor says so. */
export const addMaze = (draft: Draft): Promise<string> =>
  library.inTurn(async () => {
    const { records, fresh } = await recordsFor([draft]);
    if (fresh.size > 0) await library.save(records[0]).then(askToPersist, () => undefined);
    return records[0].id;
  });

/** Gives the id that each maze is stored under, or undefined where it could not be stored. */
export const addMazes = (drafts: readonly Draft[]): Promise<(string | undefined)[]> =>
  library.inTurn(async () => {
    if (drafts.length === 0) return [];
    const { records, fresh, unsaved } = await recordsFor(drafts);
    const added =
      fresh.size > 0 ? await library.addMissing([...fresh]).catch(() => undefined) : undefined;
    if (added) askToPersist();
    return records.map((record) => {
      if (fresh.has(record)) return added?.get(record.text);
      return unsaved.has(record.id) ? undefined : record.id;
    });
  });
