import { cellAt, isOnGrid, type Point } from '../../game/geometry';
import { preventFling } from '../../ui/input/fling';
import { focusSurface } from '../commands/focus';
import { play } from '../commands/playing';
import { moveEdge, type Edge } from '../edits/resize';
import { cameraOf, cellOf } from '../state/camera';
import type { Session } from '../state/session';
import { leavesTrail } from '../state/tools';
import { handleAt } from './ResizeHandles';
import { steadyFinger } from './steadyFinger';

/** By `PointerEvent.button`. The mouse's Back and Forward, 3 and 4, are the browser's. */
const BUTTONS: Partial<Record<number, 'paint' | 'pan' | 'erase'>> = {
  0: 'paint',
  1: 'pan',
  2: 'erase',
  5: 'erase', // A pen's eraser.
};
/** The same buttons, as bits of `PointerEvent.buttons`. */
const OUR_BUTTON_BITS = 0b100111;
/** A touch this soon after a pen was near is the hand that holds it. */
const PALM_MS = 500;
const WHEEL_LINE_PIXELS = 32;

const cellUnder = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

/** What the pointers that are down are doing. Each call has their places already updated. */
interface Drag {
  move(event: PointerEvent): void;
  finish(event: PointerEvent): void;
}

/** One pointer paints or drags a handle; two fingers, the middle button and the wheel pan and zoom. */
export function watchPointer(room: HTMLElement, session: Session, signal: AbortSignal): void {
  const { store } = session;
  const { panBy, zoomBy } = store.getState();
  const down = new Map<number, Point>();
  let current: Drag | undefined;
  let pen = { id: -1, seenAt: -Infinity };

  function pixelOf({ clientX, clientY }: MouseEvent, box = room.getBoundingClientRect()): Point {
    return [(clientX - box.left) * devicePixelRatio, (clientY - box.top) * devicePixelRatio];
  }
  /** In cells, fractions included. */
  function placeOf([x, y]: Point): Point {
    const camera = cameraOf(store.getState());
    return [(x - camera.x) / cellOf(camera), (y - camera.y) / cellOf(camera)];
  }
  const pointOf = (pixel: Point) => cellUnder(placeOf(pixel));

  function moveCursor(event: PointerEvent, aim = cellUnder) {
    const box = room.getBoundingClientRect();
    const path = [...(event.getCoalescedEvents?.() ?? []), event].map((sample) =>
      aim(placeOf(pixelOf(sample, box))),
    );
    const { cursor, showCursor, drag } = store.getState();
    showCursor('pointer');
    if (path.some(([x, y]) => x !== cursor[0] || y !== cursor[1])) drag(path);
  }

  function painting(first: PointerEvent): Drag {
    const erases = BUTTONS[first.button] === 'erase';
    const state = store.getState();
    const start = placeOf(pixelOf(first));
    const cellPixels = cellOf(cameraOf(state)) / devicePixelRatio;
    const aim =
      first.pointerType === 'touch'
        ? steadyFinger(start, cellPixels, leavesTrail(state.tool, state.brush))
        : cellUnder;
    state.showCursor('pointer');
    state.press(cellUnder(start), erases);
    return {
      move: (event) => moveCursor(event, aim),
      finish(event) {
        const { tool, draft, release } = store.getState();
        const point = pointOf(pixelOf(event));
        if (tool === 'test' && !erases && isOnGrid(draft, point))
          play(session, cellAt(draft, point));
        else release();
      },
    };
  }

  function resizing(first: PointerEvent, edge: Edge): Drag {
    const axis = edge === 'left' || edge === 'right' ? 0 : 1;
    const grabbedAt = pixelOf(first)[axis];
    function preview(event: PointerEvent) {
      const state = store.getState();
      const by = Math.round((pixelOf(event)[axis] - grabbedAt) / cellOf(cameraOf(state)));
      state.previewResize(moveEdge(state.draft, edge, by), 'handle');
    }
    store.getState().abandon();
    preview(first);
    // Escape ends the preview while the button is still held.
    return {
      move: (event) => store.getState().resizing && preview(event),
      finish() {
        const state = store.getState();
        if (state.resizing) state.resizeTo(state.resizing.bounds);
      },
    };
  }

  function panning(): Drag {
    function grip() {
      const [[x0, y0], [x1, y1] = [x0, y0]] = down.values();
      return {
        middle: [(x0 + x1) / 2, (y0 + y1) / 2] as const,
        spread: Math.hypot(x1 - x0, y1 - y0),
      };
    }
    let before = grip();
    return {
      move() {
        const now = grip();
        panBy(now.middle[0] - before.middle[0], now.middle[1] - before.middle[1]);
        if (before.spread > 0 && now.spread > 0) zoomBy(now.spread / before.spread, now.middle);
        before = now;
      },
      finish() {},
    };
  }

  function onDown(event: PointerEvent) {
    const use = BUTTONS[event.button];
    const isPalm =
      event.pointerType === 'touch' && (down.has(pen.id) || event.timeStamp - pen.seenAt < PALM_MS);
    if (!use || isPalm) return;
    event.preventDefault();
    // Not by the room: the pointer would leave and re-enter the maze, which restyles it each time.
    (event.target as Element).setPointerCapture(event.pointerId);
    focusSurface();
    // What was down already was the start of a pinch, or a palm, and not a stroke.
    if (down.size > 0) store.getState().abandon();
    if (event.pointerType !== 'touch') down.clear();
    down.set(event.pointerId, pixelOf(event));
    const edge = use === 'paint' ? handleAt(room, event) : undefined;
    if (down.size > 1 || use === 'pan') current = panning();
    else current = edge ? resizing(event, edge) : painting(event);
  }

  function onMove(event: PointerEvent) {
    if (!down.has(event.pointerId)) {
      if (!current && event.pointerType !== 'touch') moveCursor(event);
    } else if (event.buttons > 0 && !(event.buttons & OUR_BUTTON_BITS)) {
      // There is no pointerup for as long as any other button is held.
      onUp(event);
    } else {
      down.set(event.pointerId, pixelOf(event));
      current?.move(event);
    }
  }

  function onUp(event: PointerEvent) {
    if (!down.delete(event.pointerId)) return;
    if (event.type === 'pointercancel') store.getState().abandon();
    else current?.finish(event);
    current = down.size > 0 ? panning() : undefined;
  }

  function onLeave() {
    const { cursorBy, showCursor } = store.getState();
    if (!current && cursorBy === 'pointer') showCursor(undefined);
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as Ctrl and small deltas; a mouse's notch is capped to match.
    if (event.ctrlKey || event.metaKey)
      zoomBy(Math.exp(-Math.max(-25, Math.min(25, dy)) / 100), pixelOf(event));
    else if (event.shiftKey) panBy(-(dx || dy) * devicePixelRatio, 0);
    else panBy(-dx * devicePixelRatio, -dy * devicePixelRatio);
  }

  const handlers = {
    pointerdown: onDown,
    pointermove: onMove,
    pointerup: onUp,
    pointercancel: onUp,
    pointerleave: onLeave,
  };
  for (const [type, handle] of Object.entries(handlers)) {
    room.addEventListener(
      type as keyof typeof handlers,
      (event) => {
        if (event.pointerType === 'pen') pen = { id: event.pointerId, seenAt: event.timeStamp };
        handle(event);
      },
      { signal },
    );
  }
  room.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  preventFling(room, signal);
  room.addEventListener('wheel', onWheel, { signal, passive: false });
}
