import { createStore, type StoreApi } from 'zustand';
import { refuseGhosts, sameDraft, sameGrid, type Draft } from '../../game/level/draft';
import { validate, type LevelMap, type Validation } from '../../game/level/levelMap';
import type { Point } from '../../game/level/problem';
import { Tile } from '../../game/level/tiles';
import { clamp } from '../../ui/board/canvas';
import type { Region } from '../../ui/board/paintMaze';
import { toast } from '../../ui/widgets/messages';
import { NO_MIRROR, type Mirror } from '../edits/paint';
import { rebase } from '../edits/rebase';
import { resize, type Offcut } from '../edits/resize';
import { cellAt, isOnGrid } from '../edits/shapes';
import type { Camera } from '../surface/camera';
import type { Outcome, Selection } from './selection';
import { GESTURES, type Gesture, type ToolName } from './tools';

const UNDO_DEPTH = 500;
/** Typing counts as one step until it pauses for this long. */
const TYPING_PAUSE_MS = 1500;

export interface EditorState {
  readonly draft: Draft;
  /** The draft, if it can be played. A stroke in progress does not change it. */
  readonly level?: LevelMap;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** The draft with the gesture in progress applied, and its problems. */
  readonly shown: Draft;
  readonly validation: Validation;
  readonly stroke?: {
    gesture: Gesture;
    start: Point;
    before?: Selection;
    dragged: boolean;
    waiting: boolean;
  };

  readonly tool: ToolName;
  readonly brush: Tile;
  readonly mirror: Mirror;
  readonly selection?: Selection;
  /** The new edges, while a resize is being previewed. */
  readonly bounds?: Region;
  readonly cursor: Point;
  /** What last moved the cursor; absent while it is hidden. */
  readonly cursorBy?: 'pointer' | 'keys';
  /** Absent while the maze fits the window. */
  readonly camera?: Camera;
  /** The surface's size in display pixels. */
  readonly room: Point;
  readonly chosenProblem?: string;

  /** One undo step; or part of the last, while `typingIn` names the same field. */
  commit(outcome: Outcome, typingIn?: string): void;
  edit(change: (draft: Draft) => Draft, typingIn?: string): void;
  /** Takes on another tab's edit, which is then no part of what this tab can undo. */
  follow(draft: Draft): void;
  resizeTo(bounds: Region): void;
  undo(): void;
  redo(): void;
  chooseTool(tool: ToolName): void;
  chooseBrush(brush: Tile): void;
  press(point: Point, erase?: boolean): void;
  drag(path: readonly Point[]): void;
  release(): void;
  abandon(): void;
}

export type EditorStore = StoreApi<EditorState>;

export function createEditorStore(first: Draft): EditorStore {
  const firstValidation = validate(first);
  let typing: { field?: string; at: number } = { at: 0 };
  let resized: { draft: Draft; offcut: Offcut } | undefined;

  return createStore<EditorState>((set, get) => {
    function showing(draft: Draft) {
      const { shown, validation, cursor } = get();
      if (draft === shown) return { validation };
      if (draft.width === shown.width && draft.height === shown.height) {
        return { shown: draft, validation: sameDraft(draft, shown) ? validation : validate(draft) };
      }
      const inside: Point = [
        clamp(cursor[0], 0, draft.width - 1),
        clamp(cursor[1], 0, draft.height - 1),
      ];
      return { shown: draft, validation: validate(draft), cursor: inside, camera: undefined };
    }

    function adopting(draft: Draft) {
      const view = showing(draft);
      return { ...view, draft, level: view.validation.level };
    }

    function travel(draft: Draft | undefined, history: Pick<EditorState, 'past' | 'future'>) {
      typing = { at: 0 };
      if (get().stroke) get().abandon();
      else if (draft)
        set({ ...history, ...adopting(draft), selection: undefined, bounds: undefined });
    }

    return {
      draft: first,
      past: [],
      future: [],
      shown: first,
      validation: firstValidation,
      level: firstValidation.level,
      tool: 'pencil',
      brush: first.cells.every((tile) => tile === Tile.wall) ? Tile.pellet : Tile.wall,
      mirror: NO_MIRROR,
      cursor: [first.width >> 1, first.height >> 1],
      room: [1, 1],

      commit({ draft: changed, selection }, typingIn) {
        const { draft, past, abandon } = get();
        const refusal = refuseGhosts(changed);
        if (refusal) {
          abandon();
          return void toast(refusal.problem.message);
        }
        const ending = { stroke: undefined, bounds: undefined, selection };
        if (sameDraft(changed, draft)) return set({ ...ending, ...showing(draft) });
        const continues =
          typingIn !== undefined &&
          typingIn === typing.field &&
          Date.now() - typing.at < TYPING_PAUSE_MS;
        typing = { field: typingIn, at: Date.now() };
        const history = {
          past: continues ? past : [...past.slice(1 - UNDO_DEPTH), draft],
          future: [],
        };
        set({ ...ending, ...history, ...adopting(changed) });
      },
      edit: (change, typingIn) => get().commit({ draft: change(get().draft) }, typingIn),
      follow(theirs) {
        const { draft, past, future } = get();
        travel(theirs, {
          past: rebase(past.toReversed(), draft, theirs).reverse(),
          future: rebase(future, draft, theirs),
        });
      },
      resizeTo(bounds) {
        const { draft, commit } = get();
        resized = resize(
          draft,
          bounds,
          resized && sameGrid(resized.draft, draft) ? resized.offcut : undefined,
        );
        commit({ draft: resized.draft });
      },
      undo() {
        const { draft, past, future } = get();
        travel(past.at(-1), { past: past.slice(0, -1), future: [draft, ...future] });
      },
      redo() {
        const { draft, past, future } = get();
        travel(future.at(0), { past: [...past, draft], future: future.slice(1) });
      },

      chooseTool(tool) {
        get().abandon();
        set({ tool, selection: tool === 'select' ? get().selection : undefined });
      },
      chooseBrush(brush) {
        set({ brush });
        if (['eraser', 'select', 'pick', 'test'].includes(get().tool)) get().chooseTool('pencil');
      },

      press(point, erase = false) {
        const { draft, tool, brush, mirror, selection, stroke, drag, chooseBrush } = get();
        if (stroke) {
          set({ stroke: { ...stroke, waiting: false, dragged: true } });
          return drag([point]);
        }
        const used =
          erase && (tool === 'pick' || tool === 'test' || tool === 'select') ? 'eraser' : tool;
        if (used === 'pick' && isOnGrid(draft, point))
          chooseBrush(draft.cells[cellAt(draft, point)] as Tile);
        if (used === 'pick' || used === 'test') return;
        const gesture = GESTURES[used](
          { draft, tile: erase ? Tile.floor : brush, mirror, selection },
          point,
        );
        set({
          stroke: { gesture, start: point, before: selection, dragged: false, waiting: false },
        });
        drag([point]);
      },
      drag(path) {
        const { stroke } = get();
        const cursor = path[path.length - 1];
        if (!stroke) return set({ cursor });
        const { draft, selection } = stroke.gesture.to(path);
        const dragged = stroke.dragged || cursor.join() !== stroke.start.join();
        set({
          cursor,
          selection,
          ...showing(draft),
          stroke: dragged === stroke.dragged ? stroke : { ...stroke, dragged },
        });
      },
      release() {
        const { stroke, shown, selection, commit } = get();
        if (!stroke || stroke.waiting) return;
        if (stroke.gesture.twoClicks && !stroke.dragged)
          set({ stroke: { ...stroke, waiting: true } });
        else commit({ draft: shown, selection });
      },
      abandon() {
        const { stroke, draft, selection } = get();
        set({
          stroke: undefined,
          bounds: undefined,
          selection: stroke ? stroke.before : selection,
          ...showing(draft),
        });
      },
    };
  });
}
