import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { watchSize } from '../board/canvas';
import { THEMES } from '../board/themes';
import { useSettings } from '../storage/settings';
import { BoardView, type Layers } from './boardView';
import type { Effects } from './effects/effects';
import type { PlayStore } from './playState';
import { useExtras } from './useExtras';
import './board.css';

/** Runs the loop while anything moves, and draws single frames otherwise. */
function animate(store: PlayStore, room: HTMLElement, layers: Layers): () => void {
  let view: BoardView | undefined;
  let effects: Effects | undefined;
  let size = { width: 1, height: 1 };
  let request = 0;
  let lastTime: number | undefined;

  const draw = () => {
    const { theme } = useSettings.getState();
    view ??= new BoardView(layers, THEMES[theme], store.getState().run.state, size);
    view.draw(store.getState(), effects);
  };
  const frame = (time: number) => {
    // The clock starts with the first frame after a rest, so a pause is never made up for.
    const elapsed = time - (lastTime ?? time);
    store.getState().tick(elapsed);
    effects?.advance(store.getState(), elapsed);
    draw();
    const moving = store.getState().isAnimating() || effects?.isBusy;
    lastTime = moving ? time : undefined;
    request = moving ? requestAnimationFrame(frame) : 0;
  };
  const wake = () => {
    request ||= requestAnimationFrame(frame);
  };
  const takeEffects = () => {
    const { Effects } = useExtras.getState();
    effects ??= Effects && new Effects();
    wake();
  };

  const stops = [
    watchSize(room, (width, height) => {
      size = { width, height };
      view = undefined;
      draw();
    }),
    store.subscribe((now, before) => {
      if (now.phase !== before.phase && !now.isAnimating()) lastTime = undefined;
      wake();
    }),
    useSettings.subscribe((now, before) => {
      if (now.theme !== before.theme) view = undefined;
      wake();
    }),
    useExtras.subscribe(takeEffects),
    () => cancelAnimationFrame(request),
  ];
  takeEffects();
  return () => stops.forEach((stop) => stop());
}

export function GameCanvas({ store, label }: { store: PlayStore; label: string }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!room.current) return undefined;
    const [board, minimap] = room.current.querySelectorAll('canvas');
    return animate(store, room.current, { board, minimap });
  }, [store]);
  return (
    <div ref={room} className="board-room" role="img" aria-label={label}>
      <canvas className="board" />
      <canvas className="minimap" hidden />
    </div>
  );
}
