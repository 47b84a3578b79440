import { useEffect, useEffectEvent, useState } from 'react';
import type { EditorState, EditorStore } from '../state/editorStore';

/** Laying out new text costs more than painting a cell, and nobody reads faster than this. */
const GAP_MS = 120;

/** Words that may change with every cell of a stroke, but are rendered only a few times a second. */
export function useThrottledText(
  store: EditorStore,
  textOf: (state: EditorState) => string,
): string {
  const text = textOf(store.getState());
  const [, setRenders] = useState(0);
  const refresh = useEffectEvent(() => {
    if (textOf(store.getState()) !== text) setRenders((count) => count + 1);
  });
  useEffect(() => {
    let timer = 0;
    const stop = store.subscribe(() => {
      timer ||= window.setTimeout(() => {
        timer = 0;
        refresh();
      }, GAP_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store]);
  return text;
}
