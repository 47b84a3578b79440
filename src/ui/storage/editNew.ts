import type { Draft } from '../../game/level/draft';
import { messages } from '../language/messages';
import { editFragment } from '../navigation/addresses';
import { navigate, useRoute } from '../navigation/route';
import { toast } from '../widgets/toasts';

const SLOW_MS = 600;

/** Adds a maze to the library and opens it in the editor. */
export function editNew(draft: Draft): void {
  const { visit } = useRoute.getState();
  const slow = setTimeout(() => toast(messages().shell.openingEditor), SLOW_MS);
  import('./library')
    .then(({ addMaze }) => addMaze(draft))
    .finally(() => clearTimeout(slow))
    .then(
      // Whoever gave up waiting has gone elsewhere, and stays there.
      (id) => visit === useRoute.getState().visit && navigate(editFragment(id)),
      () =>
        toast(messages().shell.editorNotLoaded, {
          label: messages().shell.reload,
          run: () => location.reload(),
        }),
    );
}
