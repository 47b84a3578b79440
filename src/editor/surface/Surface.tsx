import { useMessages } from '../../ui/language/messages';
import { memo, useLayoutEffect, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import { contextOf, sizeCanvas, watchSize } from '../../ui/board/canvas';
import { DETAILED_CELL } from '../../ui/board/paintMaze';
import { THEMES } from '../../ui/board/themes';
import { useSettings } from '../../ui/storage/settings';
import { moveCursor } from '../commands/keyboard';
import { cameraOf, cellOf } from '../state/camera';
import type { Session } from '../state/session';
import { drawMarks, sceneOf, type Scene } from './marks';
import { MazeLayer } from './mazeLayer';
import { momentOf, type Moment } from './moment';
import { watchPointer } from './pointer';
import { ResizeHandles } from './ResizeHandles';
import type { Insights } from './useInsights';

/** Draws at most once a frame, and only after a change. */
function connect(
  room: HTMLElement,
  session: Session,
  insights: () => Insights,
): { redraw(): void; stop(): void } {
  const { store } = session;
  const [mazeCanvas, marksCanvas] = room.querySelectorAll('canvas');
  const surface = room.firstElementChild as HTMLElement;
  const maze = new MazeLayer(mazeCanvas);
  const listening = new AbortController();
  let request = 0;
  let placed = '';
  let moment: Moment | undefined;
  let drawn: Scene | undefined;

  const themeNow = () => THEMES[useSettings.getState().theme];
  const sceneNow = () => sceneOf(store.getState(), insights(), themeNow(), moment?.game);

  function draw() {
    cancelAnimationFrame(request);
    request = 0;
    const state = store.getState();
    const camera = cameraOf(state);
    const cell = cellOf(camera);
    moment = momentOf(insights().route, state.playback, moment);
    maze.draw(moment?.terrain ?? state.shown, camera, themeNow(), moment !== undefined);
    drawn = sceneNow();
    drawMarks(contextOf(marksCanvas), drawn);
    const box = {
      left: camera.x,
      top: camera.y,
      width: state.shown.width * cell,
      height: state.shown.height * cell,
      '--cell': cell,
    };
    if (placed === (placed = Object.values(box).join())) return;
    for (const [name, pixels] of Object.entries(box))
      surface.style.setProperty(name, `${pixels / devicePixelRatio}px`);
    surface.dataset.lined = String(cell >= DETAILED_CELL * devicePixelRatio);
  }
  function redraw() {
    // Even a frame in which nothing is drawn has a cost, and the end of a stroke seldom needs one.
    if (!request && !shallow(sceneNow(), drawn)) request = requestAnimationFrame(draw);
  }

  watchPointer(room, session, listening.signal);
  const stops = [
    store.subscribe(redraw),
    useSettings.subscribe(redraw),
    watchSize(room, (width, height) => {
      for (const canvas of [mazeCanvas, marksCanvas]) sizeCanvas(canvas, width, height);
      maze.invalidate();
      store.getState().setRoom([width, height]);
      draw();
    }),
    () => listening.abort(),
    () => cancelAnimationFrame(request),
  ];
  return { redraw, stop: () => stops.forEach((stop) => stop()) };
}

export const Surface = memo(function Surface({
  session,
  insights,
}: {
  session: Session;
  insights: Insights;
}) {
  const words = useMessages().editor.surface;
  const room = useRef<HTMLDivElement>(null);
  const live = useRef<{ insights: Insights; redraw?: () => void }>({ insights });
  const { store } = session;

  useLayoutEffect(() => {
    if (!room.current) return undefined;
    const { redraw, stop } = connect(room.current, session, () => live.current.insights);
    live.current.redraw = redraw;
    return stop;
  }, [session]);
  useLayoutEffect(() => {
    live.current.insights = insights;
    live.current.redraw?.();
  }, [insights]);

  return (
    <div ref={room} className="room">
      <div
        className="surface"
        role="application"
        aria-label={words.label}
        aria-description={words.description}
        tabIndex={0}
        onKeyUp={({ key }) => key === 'Tab' && moveCursor(store)}
        onBlur={() =>
          store.getState().cursorBy === 'keys' && store.getState().showCursor(undefined)
        }
      >
        <ResizeHandles />
      </div>
      <canvas />
      <canvas />
    </div>
  );
});
