import { createEditorStore } from '../../src/editor/state/editorStore';
import { TILES } from '../../src/game/level/tiles';
import { writeRows } from '../../src/game/text/write';
import { draft } from './mazes';

export const rowsOf = (grid) => writeRows(grid, (tile) => TILES[tile].char.replace(' ', '_'));

/** An editor on these rows, with ways to act as a pointer would. */
export function editing(...lines) {
  const store = createEditorStore(draft('tunnels: off', ...lines));
  const editor = store.getState;
  function stroke(first, ...rest) {
    editor().press(first);
    for (const point of rest) editor().drag([point]);
    editor().release();
  }
  return { store, editor, stroke, rows: () => rowsOf(editor().draft) };
}
