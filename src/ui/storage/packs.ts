import * as v from 'valibot';
import type { Draft } from '../../game/level/draft';
import { wordingOf } from '../../game/level/fingerprint';
import { StoredMap } from './storedMap';

/** `mazeIds` keeps the places of mazes that are in the bin. */
const PackSchema = v.object({ name: v.string(), mazeIds: v.array(v.string()) });

export type Pack = v.InferOutput<typeof PackSchema>;

export const packs = new StoredMap('pack', PackSchema);

const SENT = 'sent-';

/** Where a pack that was sent is saved: twice makes one copy, but new names or notes make another. */
export const savedPackId = (fingerprint: string, name: string, drafts: readonly Draft[]): string =>
  `${SENT}${fingerprint}-${wordingOf(name, drafts)}`;

export const wasSent = (id: string): boolean => id.startsWith(SENT);

export const EMPTY_PACK: Pack = { name: '', mazeIds: [] };

/** Each of these names its mazes by id, so that it still means the same after another tab's change. */
export function editPack(id: string) {
  const change = (edit: (pack: Pack) => Partial<Pack>) =>
    packs.update(id, (pack = EMPTY_PACK) => ({ ...pack, ...edit(pack) }));
  return {
    rename: (name: string) => change(() => ({ name })),
    add: (maze: string) => change(({ mazeIds }) => ({ mazeIds: [...new Set([...mazeIds, maze])] })),
    remove: (maze: string) =>
      change(({ mazeIds }) => ({ mazeIds: mazeIds.filter((other) => other !== maze) })),
    putBefore: (maze: string, later: string) =>
      change(({ mazeIds }) => {
        const [from, to] = [mazeIds.indexOf(maze), mazeIds.indexOf(later)];
        return to >= 0 && from > to ? { mazeIds: mazeIds.with(from, later).with(to, maze) } : {};
      }),
  };
}
