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
import { wholeOf, type Region } from '../game/geometry';
import type { Draft, Grid } from '../game/level/draft';
import { Tile } from '../game/level/tiles';
import { openDialog } from '../ui/widgets/dialogs';
import { addBorder, clearPellets, fillWithPellets } from './edits/jobs';
import type { Mirror } from './edits/paint';
import { flipAcross, flipDown, turnClockwise } from './edits/pieces';
import { ghostHouse } from './edits/stencils';
import { zoomBy } from './state/camera';
import { copySelection, floatPiece, pasteFromClipboard } from './state/clipboard';
import type { EditorState } from './state/editorStore';
import { play } from './state/playing';
import { lift, transform } from './state/selection';
import type { Session } from './state/session';
import type { ToolName } from './state/tools';
import { focusSurface } from './surface/focus';

export interface Command {
  readonly label: string;
  /** The part of the label that fits under the icon. */
  readonly caption?: string;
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

const tool = (name: ToolName, label: string, icon: LucideIcon, key: string): Command => ({
  label,
  caption: label.split(' ')[0],
  icon,
  keys: [key],
  run: (session) => stateOf(session).chooseTool(name),
  isOn: (state) => state.tool === name,
});

const mirror = (axis: keyof Mirror, label: string, icon: LucideIcon, key: string): Command => ({
  label,
  caption: 'Mirror',
  icon,
  keys: [key],
  run: (session) => stateOf(session).toggleMirror(axis),
  isOn: (state) => state.mirror[axis],
});

/** With nothing or everything selected, it works on the whole maze. */
const turning = (
  change: (piece: Grid) => Grid,
  label: string,
  icon: LucideIcon,
  key: string,
): Command => ({
  label,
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

const job = (
  change: (draft: Draft) => Draft,
  label: string,
  icon: LucideIcon,
  idle: string,
): Command => ({
  label,
  icon,
  run(session) {
    const { draft, edit, remark } = settledStateOf(session);
    edit(change);
    if (stateOf(session).draft === draft) remark(idle);
  },
});

export function stampPiece({ store }: Session, piece: Grid): void {
  const { draft, remark, showCursor } = store.getState();
  if (piece.width > draft.width || piece.height > draft.height)
    return remark(`That needs a maze of at least ${piece.width} × ${piece.height}.`);
  showCursor(undefined);
  floatPiece(store, piece);
  focusSurface();
}

/** The one list behind the toolbars, the shortcuts and the help sheet. */
export const COMMANDS = {
  Tools: [
    tool('pencil', 'Pencil', Pencil, 'N'),
    tool('eraser', 'Eraser', Eraser, 'X'),
    tool('line', 'Line', Slash, 'L'),
    tool('outline', 'Rectangle', RectangleHorizontal, 'R'),
    tool('block', 'Filled rectangle', Square, 'Shift+R'),
    tool('fill', 'Flood fill', PaintBucket, 'F'),
    tool('select', 'Select and move', SquareDashedMousePointer, 'S'),
    tool('pick', 'Pick from maze', Pipette, 'I'),
    tool('test', 'Test from a cell', FlagTriangleRight, 'T'),
  ],
  Mirror: [
    mirror('across', 'Mirror left-right', Columns2, 'M'),
    mirror('down', 'Mirror top-bottom', Rows2, 'Shift+M'),
  ],
  Selection: [
    {
      label: 'Select all',
      icon: SquareDashed,
      keys: ['$mod+A'],
      run: (session) => stateOf(session).select(wholeOf(stateOf(session).draft)),
    },
    {
      label: 'Cut',
      icon: Scissors,
      keys: ['$mod+X'],
      nativeKeys: true,
      run: ({ store }) => copySelection(store, true),
      applies: hasSelection,
    },
    {
      label: 'Copy',
      icon: Copy,
      keys: ['$mod+C'],
      nativeKeys: true,
      run: ({ store }) => copySelection(store, false),
      applies: hasSelection,
    },
    {
      label: 'Paste',
      icon: ClipboardPaste,
      keys: ['$mod+V'],
      nativeKeys: true,
      run: ({ store }) => void pasteFromClipboard(store),
    },
    turning(flipAcross, 'Flip left-right', FlipVertical2, 'H'),
    turning(flipDown, 'Flip top-bottom', FlipHorizontal2, 'V'),
    turning(turnClockwise, 'Rotate', RotateCw, 'O'),
    {
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      applies: hasSelection,
      run(session) {
        const { draft, selection, commit } = settledStateOf(session);
        if (selection) commit({ draft: lift(draft, selection).under });
      },
    },
    {
      label: 'Cancel or deselect',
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
  Jobs: [
    {
      ...job(fillWithPellets, 'Fill with pellets', Grip, 'There is no bare floor in reach.'),
      applies: ({ draft }) => draft.cells.includes(Tile.player),
    },
    job(clearPellets, 'Clear pellets', BrushCleaning, 'There are no pellets.'),
    job(addBorder, 'Add a border', Frame, 'There is no room for more border.'),
    {
      label: 'Ghost house',
      icon: House,
      run: (session) => stampPiece(session, ghostHouse(stateOf(session).draft.width)),
    },
  ],
  View: [
    { label: 'Zoom out', icon: ZoomOut, keys: ['['], run: ({ store }) => zoomBy(store, 1 / 1.4) },
    { label: 'Zoom in', icon: ZoomIn, keys: [']'], run: ({ store }) => zoomBy(store, 1.4) },
    {
      label: 'Fit the window',
      icon: Maximize,
      keys: ['0'],
      run: ({ store }) => store.setState({ camera: undefined }),
    },
  ],
  History: [
    {
      label: 'Undo',
      icon: Undo2,
      keys: ['$mod+Z'],
      run: (session) => stateOf(session).undo(),
      applies: ({ past }) => past.length > 0,
    },
    {
      label: 'Redo',
      icon: Redo2,
      keys: ['$mod+Shift+Z', '$mod+Y'],
      run: (session) => stateOf(session).redo(),
      applies: ({ future }) => future.length > 0,
    },
  ],
  Maze: [
    {
      label: 'Share',
      icon: Share2,
      keys: ['$mod+S'],
      run: (session) =>
        openDialog('share', { shared: { kind: 'maze', draft: stateOf(session).draft } }),
    },
    { label: 'Play', icon: Play, keys: ['Enter'], run: (session) => play(session) },
  ],
} satisfies Record<string, Command[]>;

export const keysLabel = (keys: string): string =>
  keys
    .replace('$mod', /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl')
    .replace('Escape', 'Esc');
