import { useMemo, useSyncExternalStore } from 'react';
import type { Messages } from '../../messages/types';
import { useMessages } from '../../ui/language/messages';
import type { EditorState, EditorStore } from '../state/editorStore';

/** Laying out new text costs more than painting a cell, and nobody reads faster than this. */
const GAP_MS = 200;
/** Words that were held back are shown once they and the pointer have rested for this long. */
const REST_MS = 100;

function throttled(store: EditorStore, textOf: (state: EditorState) => string) {
  let shown = textOf(store.getState());
  function subscribe(render: () => void) {
    let latest = (shown = textOf(store.getState()));
    let shownAt = -Infinity;
    let timer = 0;
    function show() {
      [shown, shownAt] = [latest, performance.now()];
      render();
    }
    const stop = store.subscribe(({ cursor }, before) => {
      const text = textOf(store.getState());
      // Held words wait for the pointer too, so that all of them are shown in one frame.
      if (text === latest && (text === shown || cursor === before.cursor)) return;
      latest = text;
      clearTimeout(timer);
      // Along with a change, the words share its frame. After a timer they need one of their own.
      if (performance.now() - shownAt >= GAP_MS) show();
      else timer = window.setTimeout(show, REST_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }
  return { subscribe, read: () => shown };
}

/** Words that may change with every cell of a stroke, but are rendered only a few times a second. */
export function useThrottledText(
  store: EditorStore,
  textOf: (t: Messages, state: EditorState) => string,
): string {
  const t = useMessages();
  const { subscribe, read } = useMemo(
    () => throttled(store, (state) => textOf(t, state)),
    [store, textOf, t],
  );
  return useSyncExternalStore(subscribe, read);
}
