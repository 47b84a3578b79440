import {
  Crosshair,
  Hourglass,
  Lightbulb,
  Pause,
  Play,
  Rewind,
  RotateCcw,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide-react';
import type { MouseEvent } from 'react';
import { useStore } from 'zustand';
import { NONE } from '../../game/geometry';
import { keyLabel } from '../input/keyNames';
import { useMessages } from '../language/messages';
import { changeSettings, useSettings } from '../storage/settings';
import { togglePause } from './playControls';
import { isMoving, isOver, type PlayStore } from './playStore';
import { Setback } from './Setback';
import { useHopeless } from './useHopeless';
import { useShowMe } from './useShowMe';

interface Props {
  readonly store: PlayStore;
  /** Whether going back is the only way to win. */
  readonly urged?: boolean;
}

/** After a click, Space and Enter should go to the game and not press the button again. */
function releaseFocus({ detail, target }: MouseEvent) {
  if (detail > 0) (target as Element).closest('button')?.blur();
}

const isPress = (code: string) => code === 'Space' || code === 'Enter';

function PauseButton({ store }: Props) {
  const { buttons } = useMessages().play;
  const phase = useStore(store, (play) => play.phase);
  const moving = isMoving(phase);
  return (
    <button
      className={moving || isOver(phase) ? undefined : 'primary'}
      disabled={isOver(phase)}
      onClick={() => togglePause(store)}
    >
      {moving ? <Pause /> : <Play />}{' '}
      {phase === 'ready' ? buttons.start : phase === 'paused' ? buttons.resume : buttons.pause}
    </button>
  );
}

function UndoAndWait({ store, urged }: Props) {
  const { buttons, tips } = useMessages().play;
  const keys = useSettings((settings) => settings.keys);
  const status = useStore(store, (play) => play.status);
  const hasStepped = useStore(store, (play) => play.steps > 0);
  const { undo, press } = store.getState();
  return (
    <>
      <button
        className={urged || status === 'lost' ? 'primary' : undefined}
        disabled={!hasStepped}
        title={tips.undo(keyLabel(keys.rewind))}
        onClick={undo}
      >
        <Undo2 /> {buttons.undo}
      </button>
      <button
        disabled={status !== 'playing'}
        title={tips.wait(keyLabel(keys.wait))}
        onClick={() => press(NONE)}
      >
        <Hourglass /> {buttons.wait}
      </button>
    </>
  );
}

function RewindButton({ store, urged }: Props) {
  const { buttons, tips } = useMessages().play;
  const keys = useSettings((settings) => settings.keys);
  const phase = useStore(store, (play) => play.phase);
  const { setRewinding } = store.getState();
  return (
    <button
      className={urged ? 'tile primary' : 'tile quiet'}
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
  );
}

export function PlayButtons({ store, unwinnable }: Props & { unwinnable: boolean }) {
  const { buttons, tips } = useMessages().play;
  const isReady = useStore(store, (play) => play.phase === 'ready');
  const isPlaying = useStore(store, (play) => play.status === 'playing');
  const { sight, muted, keys } = useSettings();
  const [thinking, showMe] = useShowMe(store, unwinnable);
  const hopeless = useHopeless(store) && isPlaying;
  const { restart, takesTurns, run } = store.getState();
  return (
    <div className="play-buttons" onClick={releaseFocus}>
      <div className="row">
        {takesTurns ? (
          <UndoAndWait store={store} urged={hopeless} />
        ) : (
          <PauseButton store={store} />
        )}
        <button disabled={isReady} title={tips.key(keyLabel(keys.restart))} onClick={restart}>
          <RotateCcw /> {buttons.restart}
        </button>
      </div>
      <div className="row aids">
        {!takesTurns && <RewindButton store={store} urged={hopeless} />}
        {(!takesTurns || run.state.ghosts.length > 0) && (
          <button
            className="tile quiet"
            aria-pressed={sight}
            title={tips.sight(keyLabel(keys.sight))}
            onClick={() => changeSettings({ sight: !sight })}
          >
            <Crosshair /> {buttons.sight}
          </button>
        )}
        <button className="tile quiet" disabled={!isPlaying} title={tips.showMe} onClick={showMe}>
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
      <Setback store={store} unwinnable={unwinnable} hopeless={hopeless} />
    </div>
  );
}
