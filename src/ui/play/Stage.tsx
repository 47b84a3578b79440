import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useMessages } from '../language/messages';
import { useDialog } from '../widgets/dialogs';
import { GameCanvas } from './GameCanvas';
import { connectControls, type ScreenKeys } from './playControls';
import { isMoving, type PlayStore } from './playStore';

interface Props extends ScreenKeys {
  readonly store: PlayStore;
  readonly children?: ReactNode;
}

/** The board with its controls connected, and whatever is shown over it. */
export function Stage({ store, children, ...keys }: Props) {
  const t = useMessages();
  const stage = useRef<HTMLDivElement>(null);
  const phase = useStore(store, (play) => play.phase);
  const { width, height } = store.getState().run.state.board.level;
  const currentKeys = useEffectEvent(() => keys);
  // Before the first paint, so that no key pressed on sight of the maze is missed.
  useLayoutEffect(
    () => (stage.current ? connectControls(store, stage.current, () => currentKeys()) : undefined),
    [store],
  );
  // Whichever comes first: Show me can set the game going after a dialog has opened.
  const covered = useDialog(({ dialog }) => dialog !== undefined);
  useLayoutEffect(() => {
    if (covered && isMoving(phase)) store.getState().pause();
  }, [store, covered, phase]);
  return (
    <div ref={stage} className="stage" data-phase={phase}>
      <GameCanvas store={store} label={t.play.board(width, height)} />
      {phase === 'beat' && <p className="banner">{t.play.banners.ready}</p>}
      {phase === 'rewinding' && <p className="banner">{t.play.banners.rewind}</p>}
      {children}
    </div>
  );
}
