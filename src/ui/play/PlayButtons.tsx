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
import { useEffect, useState, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import { describeImpossible } from '../../messages/describe';
import { jobRunner } from '../analysis/jobRunner';
import { keyLabel } from '../input/keyNames';
import { messages } from '../language/messages';
import { changeSettings, useSettings } from '../storage/settings';
import { toast } from '../widgets/toasts';
import { togglePause } from './playControls';
import { isMoving, isOver, type PlayStore } from './playStore';

/** After a click, Space and Enter should go to the game and not press the button again. */
function releaseFocus({ detail, target }: MouseEvent) {
  if (detail > 0) (target as Element).closest('button')?.blur();
}

/** Searches from where the game stands, and gives up as soon as it moves on. */
function useShowMe(store: PlayStore): [thinking: boolean, ask: () => void] {
  const [thinking, setThinking] = useState(false);
  useEffect(() => {
    if (!thinking) return undefined;
    const { run, carry, guide } = store.getState();
    const from = {
      draft: run.state.board.level,
      carry,
      moves: run.playedMoves,
      deaths: run.state.deaths,
    };
    const cancel = jobRunner.start(
      'decide',
      from,
      (found) => {
        if (found.verdict === 'beatable') guide(found.moves);
        else
          toast(
            found.verdict === 'impossible'
              ? `No safe way from here. ${describeImpossible(messages(), found)} Try rewinding.`
              : 'No route found from here. Try rewinding.',
          );
      },
      () => setThinking(false),
    );
    const stopWatching = store.subscribe(() => setThinking(false));
    return () => {
      cancel();
      stopWatching();
    };
  }, [thinking, store]);
  return [
    thinking,
    () => {
      store.getState().pause();
      setThinking(true);
    },
  ];
}

export function PlayButtons({ store }: { store: PlayStore }) {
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
          {phase === 'ready' ? 'Start' : phase === 'paused' ? 'Resume' : 'Pause'}
        </button>
        <button
          disabled={phase === 'ready'}
          title={`Key: ${keyLabel(keys.restart)}`}
          onClick={restart}
        >
          <RotateCcw /> Restart
        </button>
      </div>
      <div className="row aids">
        <button
          className="tile quiet"
          disabled={phase === 'ready'}
          aria-pressed={phase === 'rewinding'}
          title={`Hold to rewind. Key: ${keyLabel(keys.rewind)}`}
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
          <Rewind /> Rewind
        </button>
        <button
          className="tile quiet"
          aria-pressed={sight}
          title={`Show where the ghosts are heading. Key: ${keyLabel(keys.sight)}`}
          onClick={() => changeSettings({ sight: !sight })}
        >
          <Crosshair /> Ghost sight
        </button>
        <button
          className="tile quiet"
          disabled={run.state.status !== 'playing'}
          title="Let the prover take over from here"
          onClick={showMe}
        >
          <Lightbulb /> {thinking ? 'Thinking…' : 'Show me'}
        </button>
        <button
          className="tile quiet"
          aria-pressed={muted}
          title={`Key: ${keyLabel(keys.mute)}`}
          onClick={() => changeSettings({ muted: !muted })}
        >
          {muted ? <VolumeX /> : <Volume2 />} Mute
        </button>
      </div>
    </div>
  );
}
