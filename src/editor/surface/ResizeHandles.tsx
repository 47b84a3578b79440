import { useRef, type PointerEvent } from 'react';
import { LIMITS } from '../../game/level/limits';
import { clamp } from '../../ui/board/canvas';
import { wholeOf, type Region } from '../../ui/board/paintMaze';
import type { EditorStore } from '../state/editorStore';
import { cameraOf, cellOf } from './camera';

const EDGES = ['left', 'top', 'right', 'bottom'] as const;
type Edge = (typeof EDGES)[number];

function moveEdge(whole: Region, edge: Edge, by: number): Region {
  const length = edge === 'left' || edge === 'right' ? whole.right : whole.bottom;
  const isNear = edge === 'left' || edge === 'top';
  const wanted = clamp(isNear ? length - by : length + by, 1, LIMITS.side);
  return { ...whole, [edge]: isNear ? length - wanted : wanted };
}

/** For pointers only; the Size panel does the same by numbers. */
export function ResizeHandles({ store }: { store: EditorStore }) {
  const grabbedAt = useRef(0);
  return EDGES.map((edge) => {
    const along = (event: PointerEvent) =>
      (edge === 'left' || edge === 'right' ? event.clientX : event.clientY) * devicePixelRatio;
    return (
      <div
        key={edge}
        className="handle"
        data-edge={edge}
        title="Drag to resize"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grabbedAt.current = along(event);
          store.getState().abandon();
          store.setState(({ draft }) => ({ bounds: wholeOf(draft) }));
        }}
        onPointerMove={(event) => {
          const state = store.getState();
          if (!state.bounds || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
          const by = Math.round((along(event) - grabbedAt.current) / cellOf(cameraOf(state)));
          store.setState({ bounds: moveEdge(wholeOf(state.draft), edge, by) });
        }}
        onPointerUp={(event) => {
          const { bounds, resizeTo } = store.getState();
          if (bounds && event.currentTarget.hasPointerCapture(event.pointerId)) resizeTo(bounds);
        }}
        onPointerCancel={store.getState().abandon}
      />
    );
  });
}
