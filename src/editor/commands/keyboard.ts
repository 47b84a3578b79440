import { messages } from '../../ui/language/messages';
import { cellAt, DX, DY } from '../../game/geometry';
import { isPortal, Tile, TILES } from '../../game/level/tiles';
import { describeProblem } from '../../messages/describe';
import { isOnButton, isTyping, openDialogElement } from '../../ui/input/focus';
import { keystrokeOf } from '../../ui/input/keystroke';
import { openDialog } from '../../ui/widgets/dialogs';
import { announce } from '../../ui/widgets/toasts';
import { tileOfKeystroke } from './tileKeys';
import { COMMANDS, type Command } from './commands';
import { nearestOnGrid } from '../edits/shapes';
import type { EditorStore } from '../state/editorStore';
import { play } from './playing';
import { move } from '../state/selection';
import type { Session } from '../state/session';
import { focusSurface } from './focus';

/** In the order of the engine's directions. */
const ARROWS = ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'];

/** Shows the keyboard's cursor, a step on from where it was, and reads its cell out. */
export function moveCursor(store: EditorStore, dx = 0, dy = 0): void {
  const { cursor, draft, drag, reveal } = store.getState();
  const point = nearestOnGrid(draft, [cursor[0] + dx, cursor[1] + dy]);
  store.getState().showCursor('keys');
  drag([point]);
  reveal(point);
  const { shown, validation, stroke } = store.getState();
  const problem = validation.problems.find(({ cells }) =>
    cells.some(([x, y]) => x === point[0] && y === point[1]),
  );
  const t = messages();
  announce(
    t.game.sentences([
      t.editor.spoken.cell(t.game.tiles[TILES[shown.cells[cellAt(shown, point)]].name], point),
      problem && describeProblem(t, problem),
      stroke && t.editor.spoken.spaceFinishes,
    ]),
  );
}

/** Returns whether the key was for the cursor or the palette. */
function handleCellKey(session: Session, event: KeyboardEvent, keystroke: string): boolean {
  const key = keystroke.replace(/^Shift\+/, '');
  const { store } = session;
  const {
    draft,
    selection,
    cursor,
    cursorBy,
    tool,
    stroke,
    commit,
    chooseBrush,
    paintAtCursor,
    press,
    release,
  } = store.getState();
  const onSurface = event.target === document.body || (event.target as Element).matches('.surface');
  const direction = ARROWS.indexOf(key);
  if (direction >= 0) {
    if (event.target instanceof HTMLInputElement) return false;
    focusSurface();
    if (event.shiftKey && selection && !stroke)
      commit(move(draft, selection, DX[direction], DY[direction]));
    else moveCursor(store, DX[direction], DY[direction]);
    return true;
  }
  const atCursor = onSurface && cursorBy === 'keys';
  const tile = tileOfKeystroke(keystroke);
  // A button that has the focus only from a click is not pressed again.
  if (key === ' ' && !atCursor)
    return event.target instanceof HTMLButtonElement && !isOnButton(event);
  if (key === ' ' && tool === 'test') play(session, cellAt(draft, cursor));
  else if (key === ' ' && tool !== 'pencil') {
    press(cursor);
    release();
  } else if (tile === undefined) return false;
  else if (atCursor && (tool === 'pencil' || tool === 'eraser')) {
    if (tile !== Tile.floor) chooseBrush(tile);
    paintAtCursor(tile);
  } else {
    chooseBrush(tile);
    const t = messages();
    const name = isPortal(tile) ? t.game.gadgets.portal.name : t.game.tiles[TILES[tile].name];
    announce(t.editor.spoken.brush(name));
    return true;
  }
  moveCursor(store);
  return true;
}

/** Returns whether the keystroke was that of a command which applies. */
function runCommand(session: Session, keystroke: string): boolean {
  const command = Object.values<readonly Command[]>(COMMANDS)
    .flat()
    .find(({ keys, nativeKeys }) => !nativeKeys && keys?.includes(keystroke));
  if (!command || command.applies?.(session.store.getState()) === false) return false;
  command.run(session);
  const { spoken, commands } = messages().editor;
  const isOn = command.isOn?.(session.store.getState());
  if (isOn !== undefined) announce(spoken[isOn ? 'on' : 'off'](commands.names[command.id].label));
  return true;
}

export function watchKeyboard(session: Session, signal: AbortSignal): void {
  addEventListener(
    'keydown',
    (event) => {
      if (isTyping(event) || openDialogElement()) return;
      const keystroke = keystrokeOf(event);
      if (!keystroke || (keystroke === 'Enter' && (event.repeat || isOnButton(event)))) return;
      if (keystroke === '?') openDialog('help');
      else if (!handleCellKey(session, event, keystroke) && !runCommand(session, keystroke)) return;
      event.preventDefault();
    },
    { signal },
  );
}
