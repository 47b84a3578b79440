import { Crosshair, Lightbulb, Rewind, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { releaseFocus } from '../input/focus';
import { keyLabel } from '../input/keyNames';
import { useEarlyMessages } from '../language/earlyMessages';
import { changeSettings, useSettings } from '../storage/settings';
import type { PlayStore } from './playState';
import { useShowMe } from './useShowMe';

interface Props {
  readonly store: PlayStore;
  /** Whether going back is the only way to win. */
  readonly urged: boolean;
}

const isPress = (code: string) => code === 'Space' || code === 'Enter';

function RewindButton({ store, urged }: Props) {
  const { buttons, tips } = useEarlyMessages().play;
  const key = useSettings((settings) => settings.keys.rewind);
  const phase = useStore(store, (play) => play.phase);
  const { setRewinding } = store.getState();
  if (phase === 'ready') return null;
  return (
    <button
      className={urged ? 'rewind primary' : 'rewind quiet'}
      aria-pressed={phase === 'rewinding'}
      title={tips.rewind(keyLabel(key))}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setRewinding(true);
      }}
      onLostPointerCapture={() => setRewinding(false)}
      onKeyDown={({ code }) => isPress(code) && setRewinding(true)}
      onKeyUp={({ code }) => isPress(code) && setRewinding(false)}
      onBlur={() => setRewinding(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Rewind /> {buttons.rewind}
    </button>
  );
}

interface ToolsProps extends Props {
  readonly unwinnable: boolean;
  /** More buttons. */
  readonly children: ReactNode;
}

/** Hidden by style in play, and not unmounted: a held Rewind has to outlast the screen it was pressed on. */
export function PracticeTools({ store, urged, unwinnable, children }: ToolsProps) {
  const { buttons, tips } = useEarlyMessages().play;
  const isPlaying = useStore(store, (play) => play.status === 'playing');
  const { sight, muted, keys } = useSettings();
  const [thinking, showMe] = useShowMe(store, unwinnable);
  const { takesTurns, oneGo, run } = store.getState();
  return (
    <div className="aids" data-urged={urged && !takesTurns} onClick={releaseFocus}>
      {children}
      {!oneGo && !takesTurns && <RewindButton store={store} urged={urged} />}
      {!oneGo && run.state.ghosts.length > 0 && (
        <button
          className="quiet"
          aria-pressed={sight}
          title={tips.sight(keyLabel(keys.sight))}
          onClick={() => changeSettings({ sight: !sight })}
        >
          <Crosshair /> {buttons.sight}
        </button>
      )}
      {!oneGo && (
        <button className="quiet" disabled={!isPlaying} title={tips.showMe} onClick={showMe}>
          <Lightbulb /> {thinking ? buttons.thinking : buttons.showMe}
        </button>
      )}
      <button
        className="quiet mute"
        aria-pressed={muted}
        title={tips.key(keyLabel(keys.mute))}
        onClick={() => changeSettings({ muted: !muted })}
      >
        {muted ? <VolumeX /> : <Volume2 />} <span>{buttons.mute}</span>
      </button>
    </div>
  );
}
