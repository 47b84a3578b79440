import {
  Crosshair,
  Lightbulb,
  Pause,
  Play,
  Rewind,
  RotateCcw,
  Volume2,
  VolumeX,
} from 'lucide-react';
import type { MouseEvent } from 'react';
import { useStore } from 'zustand';
import { keyLabel } from '../input/keyNames';
import { useMessages } from '../language/messages';
import { changeSettings, useSettings } from '../storage/settings';
import { togglePause } from './playControls';
import { isMoving, isOver, type PlayStore } from './playStore';
import { useShowMe } from './useShowMe';

/** After a click, Space and Enter should go to the game and not press the button again. */
function releaseFocus({ detail, target }: MouseEvent) {
  if (detail > 0) (target as Element).closest('button')?.blur();
}

export function PlayButtons({ store }: { store: PlayStore }) {
  const { buttons, tips } = useMessages().play;
  const phase = useStore(store, (play) => play.phase);
  const { sight, muted, keys } = useSettings();
  const [thinking, showMe] = useShowMe(store);
  const { restart, setRewinding, run } = store.getState();
  const moving = isMoving(phase);
  const isPress = (code: string) => code === 'Space' || code === 'Enter';
  return (
    <div className="play-buttons" onClick={releaseFocus}>
      <div className="row">
        <button
          className={moving || isOver(phase) ? undefined : 'primary'}
          disabled={isOver(phase)}
          onClick={() => togglePause(store)}
        >
          {moving ? <Pause /> : <Play />}{' '}
          {phase === 'ready' ? buttons.start : phase === 'paused' ? buttons.resume : buttons.pause}
        </button>
        <button
          disabled={phase === 'ready'}
          title={tips.key(keyLabel(keys.restart))}
          onClick={restart}
        >
          <RotateCcw /> {buttons.restart}
        </button>
      </div>
      <div className="row aids">
        <button
          className="tile quiet"
          disabled={phase === 'ready'}
          aria-pressed={phase === 'rewinding'}
          title={tips.rewind(keyLabel(keys.rewind))}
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
        <button
          className="tile quiet"
          aria-pressed={sight}
          title={tips.sight(keyLabel(keys.sight))}
          onClick={() => changeSettings({ sight: !sight })}
        >
          <Crosshair /> {buttons.sight}
        </button>
        <button
          className="tile quiet"
          disabled={run.state.status !== 'playing'}
          title={tips.showMe}
          onClick={showMe}
        >
          <Lightbulb /> {thinking ? buttons.thinking : buttons.showMe}
        </button>
        <button
          className="tile quiet"
          aria-pressed={muted}
          title={tips.key(keyLabel(keys.mute))}
          onClick={() => changeSettings({ muted: !muted })}
        >
          {muted ? <VolumeX /> : <Volume2 />} {buttons.mute}
        </button>
      </div>
    </div>
  );
}
