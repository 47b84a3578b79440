import {
  Ban,
  BrushCleaning,
  ClipboardPaste,
  Columns2,
  Copy,
  Eraser,
  FlagTriangleRight,
  FlipHorizontal2,
  FlipVertical2,
  Frame,
  Grip,
  House,
  Maximize,
  PaintBucket,
  Pencil,
  Pipette,
  Play,
  RectangleHorizontal,
  Redo2,
  RotateCw,
  Rows2,
  Scissors,
  Share2,
  Slash,
  Square,
  SquareDashed,
  SquareDashedMousePointer,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react';
import { wholeOf, type Region } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { Tile } from '../../game/level/tiles';
import type { Messages } from '../../messages/types';
import { messages } from '../../ui/language/messages';
import { addBorder, clearPellets, fillWithPellets } from '../edits/quickEdits';
import type { Mirror } from '../edits/paint';
import { flipAcross, flipDown, turnClockwise } from '../edits/pieces';
import { ghostHouse } from '../edits/stencils';
import type { EditorState } from '../state/editorStore';
import { lift, transform } from '../state/selection';
import type { Session } from '../state/session';
import type { ToolName } from '../state/tools';
import { copySelection, floatPiece, pasteFromClipboard } from './clipboard';
import type { CommandId } from './commandWords';
import { focusSurface } from './focus';
import { play } from './playing';
import { shareMaze } from './sharing';

export interface Command {
  readonly id: CommandId;
  readonly icon: LucideIcon;
  /** As `keystrokeOf` writes them; the first is the one shown. Tile letters are taken by the palette. */
  readonly keys?: readonly string[];
  /** The browser turns these keys into clipboard events itself. */
  readonly nativeKeys?: boolean;
  run(session: Session): void;
  isOn?(state: EditorState): boolean;
  applies?(state: EditorState): boolean;
}

const stateOf = ({ store }: Session) => store.getState();
/** A command works on the maze as it stands, never on the preview of a half-made gesture. */
function settledStateOf(session: Session): EditorState {
  stateOf(session).abandon();
  return stateOf(session);
}
const hasSelection = ({ selection }: EditorState) => selection !== undefined;

const tool = (id: ToolName, icon: LucideIcon, key: string): Command => ({
  id,
  icon,
  keys: [key],
  run: (session) => stateOf(session).chooseTool(id),
  isOn: (state) => state.tool === id,
});

const mirror = (id: CommandId, axis: keyof Mirror, icon: LucideIcon, key: string): Command => ({
  id,
  icon,
  keys: [key],
  run: (session) => stateOf(session).toggleMirror(axis),
  isOn: (state) => state.mirror[axis],
});

const ZOOM_STEP = 1.4;

const zoom = (id: CommandId, factor: number, icon: LucideIcon, key: string): Command => ({
  id,
  icon,
  keys: [key],
  run: (session) => stateOf(session).zoomBy(factor),
});

/** With nothing or everything selected, it works on the whole maze. */
const turning = (
  id: CommandId,
  change: (piece: Grid) => Grid,
  icon: LucideIcon,
  key: string,
): Command => ({
  id,
  icon,
  keys: [key],
  run(session) {
    const { draft, selection, commit } = settledStateOf(session);
    const isPart =
      selection &&
      (selection.floating ||
        Object.entries(wholeOf(draft)).some(
          ([edge, at]) => selection.region[edge as keyof Region] !== at,
        ));
    commit(
      isPart ? transform(draft, selection, change) : { draft: { ...draft, ...change(draft) } },
    );
  },
});

const quickEdit = (
  id: keyof Messages['editor']['remarks']['nothingToDo'],
  change: (draft: Draft) => Draft,
  icon: LucideIcon,
): Command => ({
  id,
  icon,
  run(session) {
    const { draft, edit, remark } = settledStateOf(session);
    edit(change);
    if (stateOf(session).draft === draft) remark(messages().editor.remarks.nothingToDo[id]);
  },
});

export function stampPiece({ store }: Session, piece: Grid): void {
  const { draft, remark, showCursor } = store.getState();
  if (piece.width > draft.width || piece.height > draft.height)
    return remark(messages().editor.remarks.needsSize(piece));
  showCursor(undefined);
  floatPiece(store, piece);
  focusSurface();
}

/** The one list behind the toolbars, the shortcuts and the help sheet. */
export const COMMANDS = {
  tools: [
    tool('pencil', Pencil, 'N'),
    tool('eraser', Eraser, 'X'),
    tool('line', Slash, 'L'),
    tool('outline', RectangleHorizontal, 'R'),
    tool('block', Square, 'Shift+R'),
    tool('fill', PaintBucket, 'F'),
    tool('select', SquareDashedMousePointer, 'S'),
    tool('pick', Pipette, 'I'),
    tool('test', FlagTriangleRight, 'T'),
  ],
  mirror: [
    mirror('mirrorAcross', 'across', Columns2, 'M'),
    mirror('mirrorDown', 'down', Rows2, 'Shift+M'),
  ],
  selection: [
    {
      id: 'selectAll',
      icon: SquareDashed,
      keys: ['$mod+A'],
      run: (session) => stateOf(session).select(wholeOf(stateOf(session).draft)),
    },
    {
      id: 'cut',
      icon: Scissors,
      keys: ['$mod+X'],
      nativeKeys: true,
      run: ({ store }) => copySelection(store, true),
      applies: hasSelection,
    },
    {
      id: 'copy',
      icon: Copy,
      keys: ['$mod+C'],
      nativeKeys: true,
      run: ({ store }) => copySelection(store, false),
      applies: hasSelection,
    },
    {
      id: 'paste',
      icon: ClipboardPaste,
      keys: ['$mod+V'],
      nativeKeys: true,
      run: ({ store }) => void pasteFromClipboard(store),
    },
    turning('flipAcross', flipAcross, FlipVertical2, 'H'),
    turning('flipDown', flipDown, FlipHorizontal2, 'V'),
    turning('rotate', turnClockwise, RotateCw, 'O'),
    {
      id: 'delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      applies: hasSelection,
      run(session) {
        const { draft, selection, commit } = settledStateOf(session);
        if (selection) commit({ draft: lift(draft, selection).under });
      },
    },
    {
      id: 'cancel',
      icon: Ban,
      keys: ['Escape'],
      applies: ({ stroke, selection, resizing, chosenProblem }) =>
        Boolean(stroke ?? selection ?? resizing ?? chosenProblem),
      run(session) {
        const { stroke, resizing, abandon, select, chooseProblem } = stateOf(session);
        if (stroke || resizing) return abandon();
        select(undefined);
        chooseProblem(undefined);
      },
    },
  ],
  quickEdits: [
    {
      ...quickEdit('fillWithPellets', fillWithPellets, Grip),
      applies: ({ draft }) => draft.cells.includes(Tile.player),
    },
    quickEdit('clearPellets', clearPellets, BrushCleaning),
    quickEdit('addBorder', addBorder, Frame),
    {
      id: 'ghostHouse',
      icon: House,
      run: (session) => stampPiece(session, ghostHouse(stateOf(session).draft.width)),
    },
  ],
  view: [
    { id: 'fit', icon: Maximize, keys: ['0'], run: (session) => stateOf(session).fitWindow() },
    zoom('zoomOut', 1 / ZOOM_STEP, ZoomOut, '['),
    zoom('zoomIn', ZOOM_STEP, ZoomIn, ']'),
  ],
  history: [
    {
      id: 'undo',
      icon: Undo2,
      keys: ['$mod+Z'],
      run: (session) => stateOf(session).undo(),
      applies: ({ past }) => past.length > 0,
    },
    {
      id: 'redo',
      icon: Redo2,
      keys: ['$mod+Shift+Z', '$mod+Y'],
      run: (session) => stateOf(session).redo(),
      applies: ({ future }) => future.length > 0,
    },
  ],
  maze: [
    {
      id: 'share',
      icon: Share2,
      keys: ['$mod+S'],
      run: shareMaze,
    },
    { id: 'play', icon: Play, keys: ['Enter'], run: (session) => play(session) },
  ],
} satisfies Record<keyof Messages['editor']['commands']['groups'], Command[]>;
