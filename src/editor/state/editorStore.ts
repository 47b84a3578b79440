import { createStore, type StoreApi } from 'zustand';
import { cellAt, clamp, isOnGrid, type Point, type Region } from '../../game/geometry';
import { refuseGhosts, sameDraft, sameGrid, type Draft } from '../../game/level/draft';
import { validate, type LevelMap, type Validation } from '../../game/level/levelMap';
import { Tile } from '../../game/level/tiles';
import { describeProblem } from '../../messages/describe';
import { counted } from '../../messages/en/grammar';
import { messages } from '../../ui/language/messages';
import { dismiss, toast, type Toast } from '../../ui/widgets/toasts';
import { tilesOutside } from '../edits/losses';
import { NO_MIRROR, type Mirror } from '../edits/paint';
import { rebase } from '../edits/rebase';
import { resize, type Offcut } from '../edits/resize';
import type { Camera } from './camera';
import { floatingWarning, type Outcome, type Selection } from './selection';
import { strokeWarning, type Stroke } from './stroke';
import { GESTURES, type ToolName } from './tools';

const UNDO_DEPTH = 500;
/** Typing counts as one step until it pauses for this long. */
const TYPING_PAUSE_MS = 1500;

/** A resize that is being previewed. */
export interface Resizing {
  /** The new edges, in the maze's present cells. */
  readonly bounds: Region;
  readonly result: Draft;
  readonly by: 'handle' | 'numbers';
}

export interface EditorState {
  readonly draft: Draft;
  /** The draft, if it can be played. A stroke in progress does not change it. */
  readonly level?: LevelMap;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** The draft with the gesture in progress applied, and its problems. */
  readonly shown: Draft;
  readonly validation: Validation;
  readonly stroke?: Stroke;

  readonly tool: ToolName;
  readonly brush: Tile;
  readonly mirror: Mirror;
  readonly selection?: Selection;
  readonly resizing?: Resizing;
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
  previewResize(bounds: Region, by: Resizing['by']): void;
  resizeTo(bounds: Region): void;
  undo(): void;
  redo(): void;
  chooseTool(tool: ToolName): void;
  chooseBrush(brush: Tile): void;
  chooseProblem(code: string | undefined): void;
  toggleMirror(axis: keyof Mirror): void;
  select(region: Region | undefined): void;
  showCursor(by: EditorState['cursorBy']): void;
  press(point: Point, erase?: boolean): void;
  drag(path: readonly Point[]): void;
  release(): void;
  abandon(): void;
  /** Shows a message about the maze as it is now, which goes when the maze changes. */
  remark(text: string, action?: Toast['action']): void;
  dismissRemark(): void;
}

export type EditorStore = StoreApi<EditorState>;

export function createEditorStore(first: Draft): EditorStore {
  const firstValidation = validate(first);
  let typing: { field?: string; at: number } = { at: 0 };
  let resized: { draft: Draft; offcut: Offcut } | undefined;
  let remarkId = 0;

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
      get().dismissRemark();
      const view = showing(draft);
      return { ...view, draft, level: view.validation.level };
    }

    function travel(draft: Draft | undefined, history: Pick<EditorState, 'past' | 'future'>) {
      typing = { at: 0 };
      if (get().stroke) get().abandon();
      else if (draft)
        set({ ...history, ...adopting(draft), selection: undefined, resizing: undefined });
    }

    function takeBack() {
      get().abandon();
      get().undo();
    }

    function resizedTo(bounds: Region) {
      const { draft } = get();
      const earlier = resized && sameGrid(resized.draft, draft) ? resized.offcut : undefined;
      return resize(draft, bounds, earlier);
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

      commit(outcome, typingIn) {
        const { draft: changed, selection } = outcome;
        const { draft, past, abandon, remark } = get();
        const refusal = refuseGhosts(changed);
        if (refusal) {
          abandon();
          return remark(describeProblem(messages(), refusal.problem));
        }
        const ending = { stroke: undefined, resizing: undefined, selection };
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
        const warning = [outcome.warning, floatingWarning(outcome)].filter(Boolean).join(' ');
        // Not "Undo", so that there is only ever one button of that name.
        if (warning) remark(warning, { label: 'Take back', run: takeBack });
      },
      edit: (change, typingIn) => get().commit({ draft: change(get().draft) }, typingIn),
      follow(theirs) {
        const { draft, past, future } = get();
        travel(theirs, {
          past: rebase(past.toReversed(), draft, theirs).reverse(),
          future: rebase(future, draft, theirs),
        });
      },
      previewResize(bounds, by) {
        if (get().stroke) get().abandon();
        get().dismissRemark();
        const camera = by === 'handle' ? get().camera : undefined;
        set({ resizing: { bounds, by, result: resizedTo(bounds).draft }, camera });
      },
      resizeTo(bounds) {
        const cut = tilesOutside(get().draft, bounds);
        resized = resizedTo(bounds);
        get().commit({
          draft: resized.draft,
          warning: cut > 0 ? `That cut off ${counted(cut, 'tile')}.` : undefined,
        });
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
        const { tool, stroke, abandon, chooseTool } = get();
        // A shape that waits for its other end would still be in the old tile.
        if (stroke?.phase === 'waiting') abandon();
        set({ brush });
        if (['eraser', 'select', 'pick', 'test'].includes(tool)) chooseTool('pencil');
      },
      chooseProblem: (chosenProblem) => set({ chosenProblem }),
      toggleMirror(axis) {
        get().abandon();
        set(({ mirror }) => ({ mirror: { ...mirror, [axis]: !mirror[axis] } }));
      },
      select(region) {
        get().abandon();
        set(region ? { tool: 'select', selection: { region } } : { selection: undefined });
      },
      showCursor(cursorBy) {
        if (cursorBy !== get().cursorBy) set({ cursorBy });
      },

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
        const gesture = GESTURES[used]({ ...get(), tile: erases ? Tile.floor : brush }, point);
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
        const { draft, selection } = stroke.gesture.to(path);
        set({
          cursor,
          selection,
          ...showing(draft),
          stroke: moved && stroke.phase === 'pressed' ? { ...stroke, phase: 'dragged' } : stroke,
        });
      },
      release() {
        const { stroke, draft, shown, selection, tool, mirror, cursor, commit } = get();
        if (!stroke || stroke.phase === 'waiting') return;
        if (stroke.gesture.prompt && stroke.phase === 'pressed')
          return set({ stroke: { ...stroke, phase: 'waiting' } });
        const plainlyErased =
          (stroke.erases || tool === 'eraser') && !mirror.across && !mirror.down;
        const warning =
          plainlyErased || tool === 'select'
            ? undefined
            : strokeWarning(draft, shown, [stroke.pressedAt, cursor]);
        commit({ draft: shown, selection, warning });
      },
      abandon() {
        const { stroke, draft, selection } = get();
        set({
          stroke: undefined,
          resizing: undefined,
          selection: stroke ? stroke.before : selection,
          ...showing(draft),
        });
      },

      remark(text, action) {
        dismiss(remarkId);
        remarkId = toast(text, action);
      },
      dismissRemark() {
        if (remarkId) dismiss(remarkId);
        remarkId = 0;
      },
    };
  });
}
