import type { Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { addMazes, library } from './library';
import { packs } from './packs';
import { draftOfText } from './records';

/** The id of a pack in the library that is just these mazes, in this order; a namesake if any is. */
export async function findOwnPack(
  name: string,
  drafts: readonly Draft[],
): Promise<string | undefined> {
  const { records } = await library.list();
  const byId = new Map(records.map((record) => [record.id, record]));
  const matches = packs.entries().filter(([, { mazeIds }]) => {
    const members = mazeIds.flatMap((id) => byId.get(id) ?? []);
    // Names first, so that few mazes are parsed.
    return (
      members.length === drafts.length &&
      members.every((member, at) => member.name === drafts[at].name) &&
      fingerprint(...members.flatMap(({ text }) => draftOfText(text) ?? [])) ===
        fingerprint(...drafts)
    );
  });
  return (matches.find(([, pack]) => pack.name === name) ?? matches.at(0))?.[0];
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
