import {
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { watchSize } from '../board/canvas';
import { useEarlyMessages } from '../language/earlyMessages';
import { closeDialog, useDialog } from '../widgets/dialogs';
import { CELL, widthToFollow } from './boardLayout';
import { GameCanvas } from './GameCanvas';
import { connectControls, type ScreenKeys } from './playControls';
import { isMoving } from './phases';
import type { PlayStore } from './playState';
import type { PlayView } from './playView';
import './play.css';
import './playLayout.css';

interface Props extends ScreenKeys {
  readonly store: PlayStore;
  readonly view: PlayView | 'watch';
  readonly hud: ReactNode;
  /** Each has its place round the maze in playLayout.css. */
  readonly children: ReactNode;
}

/** The whole window as a game: the maze, its HUD, and the controls connected. */
export function PlayFrame({ store, view, hud, children, ...keys }: Props) {
  const t = useEarlyMessages();
  const screen = useRef<HTMLElement>(null);
  const phase = useStore(store, (play) => play.phase);
  const { takesTurns, run } = store.getState();
  const { width, height } = run.state.board.level;
  const currentKeys = useEffectEvent(() => keys);
  // Before the first paint, so that no key pressed on sight of the maze is missed.
  useLayoutEffect(
    () =>
      screen.current ? connectControls(store, screen.current, () => currentKeys()) : undefined,
    [store],
  );
  const covered = useDialog(({ dialog }) => dialog !== undefined);
  useLayoutEffect(() => {
    if (covered) store.getState().pause();
  }, [store, covered]);
  useLayoutEffect(() => {
    const play = store.getState();
    if (!covered || !isMoving(play.phase)) return;
    // Show me can start a chase under a dialog. A player who does has given up waiting for it.
    (play.guided || play.takesTurns ? play.pause : closeDialog)();
  }, [store, covered, phase]);
  // A zoom, or a move to another display, changes how cells are rounded.
  const [pixelRatio, setPixelRatio] = useState(devicePixelRatio);
  useLayoutEffect(
    () =>
      screen.current ? watchSize(screen.current, () => setPixelRatio(devicePixelRatio)) : undefined,
    [],
  );
  const proportions = {
    '--columns': width,
    '--rows': height,
    '--least-cell': `${Math.ceil(CELL.least * pixelRatio) / pixelRatio}px`,
    '--most-cell': `${CELL.most}px`,
    '--following-width': `${widthToFollow({ width, height }, pixelRatio)}px`,
  } as CSSProperties;
  return (
    <main
      ref={screen}
      className="play"
      data-view={view}
      data-turns={takesTurns}
      style={proportions}
    >
      <div className="play-hud">{hud}</div>
      <div className="stage" data-phase={phase}>
        <GameCanvas store={store} label={t.play.board(width, height)} />
      </div>
      {children}
    </main>
  );
}
