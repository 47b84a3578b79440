import type { Draft } from '../../game/level/draft';
import { messages } from '../language/messages';
import { editFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { toast } from '../widgets/toasts';

/** Adds a maze to the library and opens it in the editor. */
export function editNew(draft: Draft): void {
  import('./library')
    .then(({ addMaze }) => addMaze(draft))
    .then(
      (id) => navigate(editFragment(id)),
      () =>
        toast(messages().shell.editorNotLoaded, {
          label: messages().shell.reload,
          run: () => location.reload(),
        }),
    );
}
