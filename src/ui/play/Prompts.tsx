import { useStore } from 'zustand';
import { keyLabel } from '../input/keyNames';
import { useMessages } from '../language/messages';
import { useSettings } from '../storage/settings';
import type { PlayStore } from './playStore';

/** The line over the board that says what the game is waiting for. */
export function Prompts({ store, escapes }: { store: PlayStore; escapes: boolean }) {
  const { prompts, banners } = useMessages().play;
  const phase = useStore(store, (play) => play.phase);
  const guided = useStore(store, (play) => play.guided);
  const { up, left, down, right, rewind, wait } = useSettings((settings) => settings.keys);
  if (phase === 'paused') return <p className="banner">{banners.paused}</p>;
  if (phase === 'playing' && guided) return <p className="prompt">{prompts.guided}</p>;
  if (phase !== 'ready') return null;
  const steering = [up, left, down, right].map((code) => keyLabel(code)).join('');
  const { takesTurns } = store.getState();
  return (
    <p className="prompt">
      <span className="with-keys">
        {takesTurns
          ? prompts.turnKeys(steering, keyLabel(rewind), keyLabel(wait))
          : prompts[escapes ? 'keysOrBack' : 'keys'](steering)}
      </span>
      <span className="with-touch">{takesTurns ? prompts.turnTouch : prompts.touch}</span>
    </p>
  );
}
