import { COMMANDS } from '../../src/editor/commands/commands';
import { createEditorStore } from '../../src/editor/state/editorStore';
import { TILES } from '../../src/game/level/tiles';
import { writeRows } from '../../src/game/text/write';
import { useToasts } from '../../src/ui/widgets/toasts';
import { draft } from './mazes';

export const rowsOf = (grid) => writeRows(grid, (tile) => TILES[tile].char.replace(' ', '_'));

export const toasts = () => useToasts.getState().toasts;
export const toastTexts = () => toasts().map(({ text }) => text);

/** An editor on these rows, with ways to act as a pointer would. */
export function editing(...lines) {
  useToasts.setState({ toasts: [] });
  const preset = lines.some((line) => line.startsWith('rules:')) ? [] : ['rules: classic'];
  const store = createEditorStore(draft(...preset, 'tunnels: off', ...lines));
  const editor = store.getState;
  function stroke(first, ...rest) {
    editor().press(first);
    for (const point of rest) editor().drag([point]);
    editor().release();
  }
  const run = (id) =>
    Object.values(COMMANDS)
      .flat()
      .find((command) => command.id === id)
      .run({ store });
  return { store, editor, stroke, run, rows: () => rowsOf(editor().draft) };
}
