import { cellAt, cellsAt, isOnGrid, type Point } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { isGhost, isPortal, Tile } from '../../game/level/tiles';
import { messages } from '../../ui/language/messages';
import { actorsLost } from '../edits/losses';
import { paint } from '../edits/paint';
import { typePortal } from '../edits/portals';
import { showing } from './draftSlice';
import type { Slice } from './editorStore';
import type { Gesture } from './gestures';
import type { Outcome, Selection } from './selection';
import { beginGesture } from './tools';

/** A gesture in progress. */
interface Stroke {
  readonly gesture: Gesture;
  readonly erases: boolean;
  /** The selection to go back to, if the stroke is abandoned. */
  readonly before?: Selection;
  /** What it would leave if it ended now. */
  readonly outcome?: Outcome;
  /** Where the latest press was. */
  readonly pressedAt: Point;
  /** A click leaves some gestures `waiting`, and the press after that is `closing`. */
  readonly phase: 'pressed' | 'dragged' | 'waiting' | 'closing';
}

export interface StrokeSlice {
  readonly stroke?: Stroke;
  press(point: Point, erases?: boolean): void;
  drag(path: readonly Point[]): void;
  release(): void;
  /** Drops a stroke, or the preview of a resize. */
  abandon(): void;
  /** Paints the cell under the cursor, as typing a tile does. */
  paintAtCursor(tile: Tile): void;
}

/** Tells of actors that a stroke took away, other than those that it was aimed at. */
function strokeWarning(before: Draft, after: Draft, aimedAt: Point[]): string | undefined {
  const meant = cellsAt(before, aimedAt);
  const isGone = (cell: number) =>
    before.cells[cell] !== after.cells[cell] &&
    !(isGhost(before.cells[cell]) && isGhost(after.cells[cell])) &&
    !meant.includes(cell);
  const lost = actorsLost(before, after, isGone);
  return lost && messages().editor.remarks.removed(lost);
}

export const strokeSlice: Slice<StrokeSlice> = (set, get) => ({
  press(point, erases = false) {
    const { stroke, drag, abandon, chooseBrush } = get();
    if (stroke?.phase === 'waiting' && stroke.erases === erases) {
      set({ stroke: { ...stroke, phase: 'closing', pressedAt: point } });
      return drag([point]);
    }
    abandon();
    const { draft, tool, brush, selection } = get();
    const used =
      erases && (tool === 'pick' || tool === 'test' || tool === 'select') ? 'eraser' : tool;
    if (used === 'pick' && isOnGrid(draft, point))
      chooseBrush(draft.cells[cellAt(draft, point)] as Tile);
    if (used === 'pick' || used === 'test') return;
    const gesture = beginGesture(used, { ...get(), tile: erases ? Tile.floor : brush }, point);
    set({ stroke: { gesture, erases, before: selection, pressedAt: point, phase: 'pressed' } });
    drag([point]);
  },
  drag(path) {
    const { stroke, press, drag } = get();
    const cursor = path[path.length - 1];
    if (!stroke) return set({ cursor });
    const moved = cursor.join() !== stroke.pressedAt.join();
    if (moved && stroke.phase === 'closing') {
      // This is a drag and not a second click, so the first click was a stray one.
      press(stroke.pressedAt, stroke.erases);
      return drag(path);
    }
    const outcome = stroke.gesture.to(path);
    const phase = moved && stroke.phase === 'pressed' ? 'dragged' : stroke.phase;
    set({
      cursor,
      selection: outcome.selection,
      ...showing(get(), outcome.draft),
      stroke: { ...stroke, outcome, phase },
    });
  },
  release() {
    const { stroke, draft, shown, selection, tool, mirror, cursor, commit } = get();
    if (!stroke || stroke.phase === 'waiting') return;
    if (stroke.gesture.prompt && stroke.phase === 'pressed')
      return set({ stroke: { ...stroke, phase: 'waiting' } });
    const plainlyErased = (stroke.erases || tool === 'eraser') && !mirror.across && !mirror.down;
    const warning =
      plainlyErased || tool === 'select'
        ? undefined
        : strokeWarning(draft, shown, [stroke.pressedAt, cursor]);
    if (stroke.outcome?.arrow) set({ brush: stroke.outcome.arrow });
    commit({ ...stroke.outcome, draft: shown, selection, warning });
  },
  abandon() {
    const { stroke, draft, selection } = get();
    set({
      stroke: undefined,
      resizing: undefined,
      selection: stroke ? stroke.before : selection,
      ...showing(get(), draft),
    });
  },
  paintAtCursor(tile) {
    const { draft, cursor, mirror, commit } = get();
    const cell = cellAt(draft, cursor);
    const painted = isPortal(tile)
      ? typePortal(draft, cell, tile, mirror)
      : paint(draft, [cell], tile, mirror);
    if (!painted) return commit({ draft, lacksPortals: true });
    commit({ draft: painted, warning: strokeWarning(draft, painted, [cursor]) });
  },
});
