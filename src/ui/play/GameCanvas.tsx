import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { watchSize } from '../board/canvas';
import { THEMES } from '../board/themes';
import { useSettings } from '../storage/settings';
import { BoardView, type Layers } from './boardView';
import type { PlayStore } from './playStore';

/** Runs the loop while anything moves, and draws single frames otherwise. */
function animate(store: PlayStore, room: HTMLElement, layers: Layers): () => void {
  let view: BoardView | undefined;
  let size: [number, number] = [1, 1];
  let request = 0;
  let lastTime: number | undefined;

  const draw = () => {
    const { theme, sight } = useSettings.getState();
    view ??= new BoardView(layers, THEMES[theme], store.getState().run.state, ...size);
    view.draw(store.getState(), sight);
  };
  const frame = (time: number) => {
    // The clock starts with the first frame after a rest, so a pause is never made up for.
    store.getState().tick(time - (lastTime ?? time));
    draw();
    const moving = store.getState().isAnimating();
    lastTime = moving ? time : undefined;
    request = moving ? requestAnimationFrame(frame) : 0;
  };
  const wake = () => {
    request ||= requestAnimationFrame(frame);
  };

  const stops = [
    watchSize(room, (width, height) => {
      size = [width, height];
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
    () => cancelAnimationFrame(request),
  ];
  wake();
  return () => stops.forEach((stop) => stop());
}

export function GameCanvas({ store, label }: { store: PlayStore; label: string }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = room.current?.firstElementChild;
    if (!room.current || !(frame instanceof HTMLElement)) return undefined;
    const [board, minimap] = frame.querySelectorAll('canvas');
    return animate(store, room.current, { frame, board, minimap });
  }, [store]);
  return (
    <div ref={room} className="board-room" role="img" aria-label={label}>
      <div className="board-frame">
        <canvas className="board" />
        <canvas className="minimap" hidden />
      </div>
    </div>
  );
}
