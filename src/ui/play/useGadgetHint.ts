import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Gadget } from '../../game/level/tiles';
import { metGadgets } from '../storage/metGadgets';
import { useStoredEntries } from '../storage/storedMap';
import { nearestGadget } from './nearestGadget';
import type { PlayStore } from './playState';

const MEETING_CELLS = 2;
/** A hint stays for at least this long in a chase. By turns, the player sets the pace. */
const READING_MS = 3000;

/** One hint at a time: at first the nearest new gadget's, then each as the player comes to it. */
export function useGadgetHint(store: PlayStore, gadgets: readonly Gadget[]) {
  const met = useStoredEntries(metGadgets).map(([name]) => name);
  const hasBegun = useStore(store, (play) => play.phase !== 'ready');
  const [shown, setShown] = useState(() =>
    nearestGadget(
      store.getState().run.state,
      // The briefing above has just spoken of the way out.
      gadgets.filter((gadget) => gadget !== 'wayOut' && !met.includes(gadget)),
      Infinity,
    ),
  );

  useEffect(() => {
    if (!hasBegun) return undefined;
    if (shown) metGadgets.set(shown, true);
    const unmet = gadgets.filter((gadget) => !metGadgets.get(gadget));
    if (unmet.length === 0) return undefined;
    const since = store.getState().run.steps;
    const readBy = performance.now() + (shown ? READING_MS : 0);
    return store.subscribe(({ run, takesTurns, phase }) => {
      const isRead = takesTurns
        ? phase === 'waiting' && run.steps !== since
        : performance.now() >= readBy;
      const next = isRead && nearestGadget(run.state, unmet, MEETING_CELLS);
      if (next) setShown(next);
    });
  }, [store, gadgets, shown, hasBegun]);

  return {
    shown,
    isNew: (gadget: Gadget) => gadget !== shown && !met.includes(gadget),
    show: (gadget: Gadget) => {
      metGadgets.set(gadget, true);
      setShown(gadget);
    },
  };
}
