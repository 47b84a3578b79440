import type { Draft } from '../../game/level/draft';
import { writeLevelText } from '../../game/text/write';
import { addMazes, library } from './library';
import { packs, wasSent } from './packs';

/**
 * The id of a pack in the library that is just these mazes, notes and all. Under another name it
 * must be the user's own work or the copy at `savedId`, not a pack that was sent before a renaming.
 */
export async function findOwnPack(
  savedId: string,
  name: string,
  drafts: readonly Draft[],
): Promise<string | undefined> {
  const { records } = await library.list();
  const textOf = new Map(records.map(({ id, text }) => [id, text]));
  // A maze that a pack repeats is saved once.
  const wanted = [...new Set(drafts.map((draft) => writeLevelText(draft)))];
  const matches = packs.entries().filter(([, { mazeIds }]) => {
    const held = [...new Set(mazeIds.flatMap((id) => textOf.get(id) ?? []))];
    return held.length === wanted.length && held.every((text, at) => text === wanted[at]);
  });
  return (matches.find(([, pack]) => pack.name === name) ??
    matches.find(([id]) => id === savedId || !wasSent(id)))?.[0];
}

/**
 * Adds mazes to the library as the pack `id`, and returns whether all was stored. A copy that is
 * there already is left as its owner has remixed it, unless none of its mazes remain.
 */
export async function savePack(
  id: string,
  name: string,
  drafts: readonly Draft[],
): Promise<boolean> {
  const { records } = await library.list();
  const copy = packs.get(id);
  if (records.some((record) => copy?.mazeIds.includes(record.id))) return packs.set(id, copy);
  const mazeIds = await addMazes(drafts);
  return (
    mazeIds.every((maze) => maze !== undefined) &&
    packs.set(id, { name, mazeIds: [...new Set(mazeIds)] })
  );
}
