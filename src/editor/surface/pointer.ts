import type { Point } from '../../game/level/problem';
import { cellAt, isOnGrid } from '../edits/shapes';
import { play } from '../state/playing';
import type { Session } from '../state/session';
import { cameraOf, cellOf, panBy, zoomBy } from './camera';
import { focusSurface } from './focus';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const WHEEL_LINE_PIXELS = 32;

/** One pointer paints; two fingers, the middle button and the wheel pan and zoom. */
export function watchPointer(room: HTMLElement, session: Session, signal: AbortSignal): void {
  const { store } = session;
  const down = new Map<number, Point>();
  let mode: 'painting' | 'panning' | undefined;

  function pixelOf({ clientX, clientY }: MouseEvent, box = room.getBoundingClientRect()): Point {
    return [(clientX - box.left) * devicePixelRatio, (clientY - box.top) * devicePixelRatio];
  }
  function pointOf([x, y]: Point): Point {
    const camera = cameraOf(store.getState());
    return [
      Math.floor((x - camera.x) / cellOf(camera)),
      Math.floor((y - camera.y) / cellOf(camera)),
    ];
  }
  function grip() {
    const [[x0, y0], [x1, y1] = [x0, y0]] = down.values();
    return {
      middle: [(x0 + x1) / 2, (y0 + y1) / 2] as const,
      spread: Math.hypot(x1 - x0, y1 - y0),
    };
  }

  function onDown(event: PointerEvent) {
    if ((event.target as Element).closest('button, .handle')) return;
    event.preventDefault();
    room.setPointerCapture(event.pointerId);
    focusSurface();
    down.set(event.pointerId, pixelOf(event));
    if (down.size > 1 || event.button === MIDDLE_BUTTON) {
      // The first finger was the start of a pinch, not a stroke.
      if (mode === 'painting') store.getState().abandon();
      mode = 'panning';
      return;
    }
    mode = 'painting';
    store.setState({ cursorBy: 'pointer' });
    store.getState().press(pointOf(pixelOf(event)), event.button === RIGHT_BUTTON);
  }

  function onMove(event: PointerEvent) {
    if (mode === 'panning') {
      if (!down.has(event.pointerId)) return;
      const before = grip();
      down.set(event.pointerId, pixelOf(event));
      const { middle, spread } = grip();
      panBy(store, middle[0] - before.middle[0], middle[1] - before.middle[1]);
      if (before.spread > 0 && spread > 0) zoomBy(store, spread / before.spread, middle);
      return;
    }
    const box = room.getBoundingClientRect();
    if (down.has(event.pointerId)) down.set(event.pointerId, pixelOf(event, box));
    const path = [...(event.getCoalescedEvents?.() ?? []), event].map((sample) =>
      pointOf(pixelOf(sample, box)),
    );
    const { cursor, cursorBy, drag } = store.getState();
    if (cursorBy !== 'pointer') store.setState({ cursorBy: 'pointer' });
    if (path.some(([x, y]) => x !== cursor[0] || y !== cursor[1])) drag(path);
  }

  function onUp(event: PointerEvent) {
    if (!down.delete(event.pointerId)) return;
    const { tool, draft, stroke, release, abandon } = store.getState();
    const point = pointOf(pixelOf(event));
    if (mode === 'painting') {
      if (event.type === 'pointercancel') abandon();
      else if (tool === 'test' && !stroke && isOnGrid(draft, point))
        play(session, cellAt(draft, point));
      else release();
    }
    if (down.size === 0) mode = undefined;
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as Ctrl and small deltas; a mouse's notch is capped to match.
    if (event.ctrlKey || event.metaKey)
      zoomBy(store, Math.exp(-Math.max(-25, Math.min(25, dy)) / 100), pixelOf(event));
    else if (event.shiftKey) panBy(store, -(dx || dy) * devicePixelRatio, 0);
    else panBy(store, -dx * devicePixelRatio, -dy * devicePixelRatio);
  }

  room.addEventListener('pointerdown', onDown, { signal });
  room.addEventListener('pointermove', onMove, { signal });
  room.addEventListener('pointerup', onUp, { signal });
  room.addEventListener('pointercancel', onUp, { signal });
  room.addEventListener(
    'pointerleave',
    () => store.getState().cursorBy === 'pointer' && store.setState({ cursorBy: undefined }),
    { signal },
  );
  room.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  room.addEventListener('wheel', onWheel, { signal, passive: false });
}
