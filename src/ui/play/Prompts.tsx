import { useStore } from 'zustand';
import { keyLabel } from '../input/keyNames';
import { useEarlyMessages } from '../language/earlyMessages';
import { useSettings } from '../storage/settings';
import type { PlayStore } from './playState';

/** How to move by keys, under the Play button. */
export function StartPrompt({ takesTurns, escapes }: { takesTurns: boolean; escapes: boolean }) {
  const { prompts } = useEarlyMessages().play;
  const { up, left, down, right, rewind, wait } = useSettings((settings) => settings.keys);
  const steering = [up, left, down, right].map((code) => keyLabel(code)).join('');
  return (
    <p className="prompt with-keys">
      {takesTurns
        ? prompts.turnKeys(steering, keyLabel(rewind), keyLabel(wait))
        : prompts[escapes ? 'keysOrBack' : 'keys'](steering)}
    </p>
  );
}

/** What the game is doing, when that is not plain play. */
export function PlayStatus({ store }: { store: PlayStore }) {
  const { prompts, banners, practice } = useEarlyMessages().play;
  const phase = useStore(store, (play) => play.phase);
  const guided = useStore(store, (play) => play.guided);
  const isPractice = useStore(store, (play) => play.practice);
  const offersUndo = useStore(store, (play) => play.steps === 0 && !!play.beforeRestart);
  return (
    <>
      {phase === 'beat' && <p className="banner">{banners.ready}</p>}
      {phase === 'rewinding' && <p className="banner">{banners.rewind}</p>}
      {guided && <p className="prompt">{prompts.guided}</p>}
      {offersUndo && <p className="prompt">{prompts.restarted}</p>}
      {isPractice && <p className="tag">{practice}</p>}
    </>
  );
}
