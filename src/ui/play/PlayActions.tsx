import { Hourglass, Play, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { NONE } from '../../game/geometry';
import { releaseFocus } from '../input/focus';
import { keyLabel } from '../input/keyNames';
import { useEarlyMessages } from '../language/earlyMessages';
import { useSettings } from '../storage/settings';
import type { PlayStore } from './playState';

function RestartButton({ store, disabled }: { store: PlayStore; disabled?: boolean }) {
  const { buttons, tips } = useEarlyMessages().play;
  const key = useSettings((settings) => settings.keys.restart);
  const { restart, oneGo } = store.getState();
  if (oneGo) return null;
  return (
    <button disabled={disabled} title={tips.key(keyLabel(key))} onClick={restart}>
      <RotateCcw /> {buttons.restart}
    </button>
  );
}

interface MenuProps {
  readonly store: PlayStore;
  readonly paused: boolean;
  /** More buttons. */
  readonly children: ReactNode;
}

/** The big button of the ready and pause screens, and the lesser ones beside it. */
export function MenuActions({ store, paused, children }: MenuProps) {
  const { buttons, prompts } = useEarlyMessages().play;
  const { takesTurns, go, closeMenu } = store.getState();
  return (
    <div className="play-actions">
      <button className="primary play-go" onClick={takesTurns ? closeMenu : go}>
        <Play /> {paused ? buttons.resume : buttons.play}
        {!paused && (
          <small className="with-touch" aria-hidden="true">
            {takesTurns ? prompts.turnTouch : prompts.touch}
          </small>
        )}
      </button>
      {paused && <RestartButton store={store} />}
      {children}
    </div>
  );
}

/** What a puzzle keeps at hand. `urged` is for when going back is the only way to win. */
export function TurnActions({ store, urged }: { store: PlayStore; urged: boolean }) {
  const { buttons, tips } = useEarlyMessages().play;
  const keys = useSettings((settings) => settings.keys);
  const status = useStore(store, (play) => play.status);
  const hasStepped = useStore(store, (play) => play.steps > 0);
  const hasRestarted = useStore(store, (play) => play.beforeRestart !== undefined);
  const { undo, press, oneGo } = store.getState();
  return (
    <div className="row turn-actions" onClick={releaseFocus}>
      {!oneGo && (
        <button
          className={urged || status === 'lost' ? 'primary' : undefined}
          disabled={!hasStepped && !hasRestarted}
          title={tips.undo(keyLabel(keys.rewind))}
          onClick={undo}
        >
          <Undo2 /> {buttons.undo}
        </button>
      )}
      <button
        disabled={status !== 'playing'}
        title={tips.wait(keyLabel(keys.wait))}
        onClick={() => press(NONE)}
      >
        <Hourglass /> {buttons.wait}
      </button>
      <RestartButton store={store} disabled={!hasStepped} />
    </div>
  );
}
