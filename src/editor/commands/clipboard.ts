import { messages } from '../../ui/language/messages';
import { importing } from '../../game/import/importText';
import { tileCensus } from '../../game/level/census';
import { draftOf } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { isPortal, Tile } from '../../game/level/tiles';
import { fragmentOf } from '../../game/link/link';
import { isHeader } from '../../game/text/headers';
import { contentLines } from '../../game/text/lines';
import { writeLevelText } from '../../game/text/write';
import { ifQuick } from '../../ui/analysis/inSlices';
import { isTyping, openDialogElement } from '../../ui/input/focus';
import { openDialog } from '../../ui/widgets/dialogs';
import { announce, toast } from '../../ui/widgets/toasts';
import { anchoredBounds, resize } from '../edits/resize';
import type { EditorStore } from '../state/editorStore';
import { float, lift } from '../state/selection';
import { workspace } from '../state/workspace';

const textOf = (piece: Grid) => writeLevelText(draftOf(piece));

/** The selection as level text, taking it out of the maze if `cut`. */
function take(store: EditorStore, cut: boolean): string | undefined {
  store.getState().abandon();
  const { draft, selection, commit } = store.getState();
  if (!selection) return undefined;
  const { piece, under } = lift(draft, selection);
  if (cut) commit({ draft: under });
  const text = textOf(piece);
  workspace().rememberCopied(text);
  announce(messages().editor.spoken[cut ? 'cut' : 'copied']);
  return text;
}

/** Floats a piece in the middle of the maze, or at the cursor. The maze grows to hold it. */
export function floatPiece(store: EditorStore, piece: Grid): void {
  const { draft, cursor, cursorBy, chooseTool, commit } = store.getState();
  const width = Math.max(draft.width, piece.width);
  const height = Math.max(draft.height, piece.height);
  const grows = width > draft.width || height > draft.height;
  const under = grows ? resize(draft, anchoredBounds(draft, width, height, [0, 0])).draft : draft;
  const place = (at: number, room: number) =>
    cursorBy ? Math.max(0, Math.min(at, room)) : room >> 1;
  chooseTool('select');
  commit({
    ...float(
      under,
      piece,
      place(cursor[0], width - piece.width),
      place(cursor[1], height - piece.height),
    ),
    warning: grows ? messages().editor.remarks.grew(under) : undefined,
  });
}

/** Other programs write walls as `W` or a digit, which would read here as a mass of gadgets. */
function isInOtherAlphabet(piece: Grid, text: string): boolean {
  if (contentLines(text).some(isHeader)) return false;
  const counts = tileCensus(piece);
  const mostOfOne = Math.max(...counts.filter((_, tile) => isPortal(tile) || tile === Tile.wayOut));
  return mostOfOne > Math.max(2, counts[Tile.wall]);
}

/** A bare grid is pasted in if it fits or was copied here. Anything else opens as a maze of its own. */
function pasteText(store: EditorStore, text: string): void {
  const { draft } = store.getState();
  const belongs = (piece: Grid) =>
    (piece.width <= draft.width && piece.height <= draft.height) ||
    textOf(piece) === workspace().copied;
  const read = fragmentOf(text) ? undefined : ifQuick(importing(text, { gadgets: true }));
  const piece = read?.ok && read.shared.kind === 'maze' ? read.shared.draft : undefined;
  if (piece && !piece.name && belongs(piece) && !isInOtherAlphabet(piece, text))
    floatPiece(store, piece);
  else openDialog('import', { incoming: [text] });
}

export function copySelection(store: EditorStore, cut: boolean): void {
  const text = take(store, cut);
  if (text) navigator.clipboard?.writeText(text).catch(() => undefined);
}

export async function pasteFromClipboard(store: EditorStore): Promise<void> {
  const text = (await navigator.clipboard?.readText().catch(() => '')) || workspace().copied;
  if (text) pasteText(store, text);
  else toast(messages().editor.remarks.nothingToPaste);
}

/** The keyboard's cut, copy and paste arrive as events, which need no permission. */
export function watchClipboard(store: EditorStore, signal: AbortSignal): void {
  const handle = (event: ClipboardEvent) => {
    if (isTyping(event) || openDialogElement() || !event.clipboardData) return;
    const text =
      event.type === 'paste'
        ? event.clipboardData.getData('text/plain')
        : take(store, event.type === 'cut');
    if (!text?.trim() || event.clipboardData.files.length > 0) return;
    event.preventDefault();
    if (event.type === 'paste') pasteText(store, text);
    else event.clipboardData.setData('text/plain', text);
  };
  for (const type of ['cut', 'copy', 'paste'] as const)
    document.addEventListener(type, handle, { signal });
}
