import { FolderPlus, Layers, Shuffle } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Draft } from '../../game/level/draft';
import { earlyMessages, useEarlyMessages } from '../language/earlyMessages';
import { isEmbedded } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { packs, savedPackId } from '../storage/packs';
import { useStored, useStoredEntries } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import { toast } from '../widgets/toasts';

interface Props {
  /** Of all its mazes together. */
  readonly fingerprint: string;
  readonly name: string;
  readonly drafts: readonly Draft[];
}

function openBuilder(id: string): void {
  navigate('#library');
  openDialog('pack', { id });
}

/** The library's pack of these very mazes: its id, false if there is none, or undefined until known. */
function useOwnPack(
  savedId: string,
  name: string,
  drafts: readonly Draft[],
): string | false | undefined {
  const all = useStoredEntries(packs);
  const [id, setId] = useState<string | false>();
  // Most players have no packs, and need not load the library to learn so.
  const looks = !isEmbedded && all.length > 0;
  useEffect(() => {
    if (!looks) return undefined;
    let isWanted = true;
    void import('../storage/savePack')
      .then(({ findOwnPack }) => findOwnPack(savedId, name, drafts))
      .catch(() => undefined)
      .then((found) => isWanted && setId(found ?? false));
    return () => void (isWanted = false);
  }, [looks, all, savedId, name, drafts]);
  return looks && id;
}

/** Leads from a pack to its builder. One that was sent is first saved to My mazes. */
export function SavePackButton({ fingerprint, name, drafts }: Props) {
  const words = useEarlyMessages().friends.savePack;
  const id = savedPackId(fingerprint, name, drafts);
  const [copy, isStored] = useStored(packs, id);
  const isSaved = copy !== undefined && isStored;
  const own = useOwnPack(id, name, drafts);
  if (isEmbedded) return null;
  if (own && own !== id) {
    return (
      <button className="quiet" onClick={() => openBuilder(own)}>
        <Layers /> {words.edit}
      </button>
    );
  }

  async function press() {
    const saver = await import('../storage/savePack').catch(() => undefined);
    if (!saver) return void toast(earlyMessages().shell.broken.notLoaded);
    const saved = await saver.savePack(id, name, drafts).catch(() => false);
    if (saved && isSaved) openBuilder(id);
    else toast(earlyMessages().friends.savePack[saved ? 'saved' : 'notSaved']);
  }
  return (
    <button
      className="quiet"
      // It keeps its place until it is known what it should say.
      style={own === undefined && !copy ? { visibility: 'hidden' } : undefined}
      title={isSaved ? words.remixTip : words.saveTip}
      onClick={() => void press()}
    >
      {isSaved ? <Shuffle /> : <FolderPlus />} {isSaved ? words.remix : words.save}
    </button>
  );
}
