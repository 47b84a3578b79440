import { useEffect, useState } from 'react';
import type { PlayStore } from './playState';
import { useExtras } from './useExtras';

export function useShowMe(
  store: PlayStore,
  unwinnable: boolean,
): [thinking: boolean, ask: () => void] {
  const [thinking, setThinking] = useState(false);
  const { showTheWay } = useExtras();
  useEffect(() => {
    if (!thinking) return undefined;
    return showTheWay?.(store, unwinnable, () => setThinking(false));
  }, [thinking, store, unwinnable, showTheWay]);
  return [
    thinking,
    () => {
      store.getState().pause();
      setThinking(true);
    },
  ];
}
