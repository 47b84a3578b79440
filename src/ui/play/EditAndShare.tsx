import { Pencil, Share2 } from 'lucide-react';
import type { LevelMap } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { useEarlyMessages } from '../language/earlyMessages';
import { isEmbedded } from '../navigation/addresses';
import { editNew } from '../storage/editNew';
import { openDialog } from '../widgets/dialogs';
import type { PlayStore } from './playState';
import { useExtras } from './useExtras';

interface Props {
  readonly store: PlayStore;
  readonly level: LevelMap;
  readonly shares: Shared | undefined;
  readonly backToEditor: (() => void) | undefined;
}

export function EditAndShare({ store, level, shares, backToEditor }: Props) {
  const { buttons, tips } = useEarlyMessages().play;
  const { challengeOf } = useExtras();
  if (isEmbedded) return null;
  const share = () =>
    openDialog('share', {
      shared: challengeOf?.(level, store.getState()) ?? shares ?? { kind: 'maze', draft: level },
    });
  return (
    <>
      <button
        title={backToEditor ? tips.key('Esc') : tips.copy}
        onClick={backToEditor ?? (() => editNew(level))}
      >
        <Pencil /> {buttons.edit}
      </button>
      <button onClick={share}>
        <Share2 /> {buttons.share}
      </button>
    </>
  );
}
