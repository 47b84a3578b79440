import { ArrowLeft, Crosshair, Pause, Play } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { GameState } from '../../game/engine/state';
import type { LevelMap } from '../../game/level/levelMap';
import { stepsBy } from '../../game/run/steps';
import { useMessages } from '../language/messages';
import { changeSettings, useSettings } from '../storage/settings';
import { Choices } from '../widgets/fields';
import { CornerTools } from './Corner';
import { soundAndSpeak } from './feedback';
import { Hud } from './Hud';
import { PlayFrame } from './PlayFrame';
import { PlayHead } from './PlayHead';
import { isMoving } from './phases';
import type { PlayStore } from './playState';
import { createPlayStore } from './playStore';

export interface Viewing {
  readonly whose: 'own' | 'rival';
  readonly start: GameState;
  readonly moves: string;
  /** The game time at which the moves end. */
  readonly endMs: number;
}

const SPEEDS = ['0.25', '0.5', '1', '2', '4'];
const SCRUBBER_REFRESH_MS = 200;

function Scrubber({ store, endMs }: { store: PlayStore; endMs: number }) {
  const t = useMessages();
  const phase = useStore(store, (play) => play.phase);
  const seekingTo = useStore(store, (play) => play.seekingTo);
  const [clock, setClock] = useState(0);
  useEffect(() => {
    const read = () => setClock(store.getState().run.clock);
    const timer =
      isMoving(phase) || seekingTo !== undefined
        ? setInterval(read, SCRUBBER_REFRESH_MS)
        : undefined;
    read();
    return () => clearInterval(timer);
  }, [store, phase, seekingTo]);
  // During a far seek the handle stays where it was put, and the time counts up to it.
  const time = seekingTo ?? clock;
  const { byTurns, start } = store.getState().run;
  const { rules } = start.board;
  const notchMs = byTurns ? rules.playerStepMs : 100;
  const notchOf = (ms: number) => Math.ceil(ms / notchMs);
  const lastMs = byTurns ? stepsBy(rules, endMs) * notchMs : endMs;
  const describe = (ms: number) => (byTurns ? t.game.steps(notchOf(ms)) : t.game.time(ms));
  return (
    <div className="slider">
      <input
        type="range"
        aria-label={t.play.watch.position}
        aria-valuetext={describe(time)}
        max={notchOf(lastMs)}
        value={notchOf(time)}
        onChange={() => undefined}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          store.getState().seek(Math.min(lastMs, valueAsNumber * notchMs));
          setClock(store.getState().run.clock);
        }}
      />
      <span aria-hidden="true">{describe(clock)}</span>
    </div>
  );
}

export default function WatchScreen({
  level,
  viewing,
  onClose,
}: {
  level: LevelMap;
  viewing: Viewing;
  onClose: () => void;
}) {
  const t = useMessages();
  const { whose, start, moves, endMs } = viewing;
  const [store] = useState(() => createPlayStore({ start, script: moves, onEvent: soundAndSpeak }));
  const seeking = useStore(store, (play) => play.seekingTo !== undefined);
  const moving = useStore(store, (play) => isMoving(play.phase));
  const speed = useStore(store, (play) => play.speed);
  const sight = useSettings((settings) => settings.sight);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => toggle.current?.focus(), []);
  return (
    <PlayFrame store={store} view="watch" hud={<Hud store={store} />} escape={onClose}>
      <CornerTools />
      <div className="dock">
        <div className="dock-text" data-scrolls>
          <PlayHead level={level} kicker={t.play.watch.titles[whose]} />
          <Scrubber store={store} endMs={endMs} />
          <Choices
            legend={t.play.watch.speed}
            value={String(speed)}
            options={SPEEDS.map((option) => [option, `${option}×`])}
            onChange={(chosen) => store.getState().setSpeed(Number(chosen))}
          />
          {seeking && (
            <p className="prompt" role="status">
              {t.play.banners.seeking}
            </p>
          )}
        </div>
        <div className="play-actions">
          <button
            ref={toggle}
            className="primary play-go"
            onClick={moving ? store.getState().pause : store.getState().go}
          >
            {moving ? <Pause /> : <Play />} {moving ? t.play.buttons.pause : t.play.buttons.resume}
          </button>
          <button aria-pressed={sight} onClick={() => changeSettings({ sight: !sight })}>
            <Crosshair /> {t.play.buttons.sight}
          </button>
          <button data-back onClick={onClose}>
            <ArrowLeft /> {t.play.watch.done}
          </button>
        </div>
      </div>
    </PlayFrame>
  );
}
