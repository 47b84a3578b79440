import type { Draft } from '../../game/level/draft';
import { earlyMessages, withMessages } from '../language/earlyMessages';
import { editFragment } from '../navigation/addresses';
import { navigate, useRoute } from '../navigation/route';
import { toast } from '../widgets/toasts';

const SLOW_MS = 600;

/** Adds a maze to the library and opens it in the editor. */
export function editNew(draft: Draft): void {
  const { visit } = useRoute.getState();
  const slow = setTimeout(() => toast(earlyMessages().shell.openingEditor), SLOW_MS);
  withMessages(import('./library'))
    .then(({ addMaze }) => addMaze(draft))
    .finally(() => clearTimeout(slow))
    .then(
      // Whoever gave up waiting has gone elsewhere, and stays there.
      (id) => visit === useRoute.getState().visit && navigate(editFragment(id)),
      () =>
        toast(earlyMessages().shell.editorNotLoaded, {
          label: earlyMessages().shell.reload,
          run: () => location.reload(),
        }),
    );
}
