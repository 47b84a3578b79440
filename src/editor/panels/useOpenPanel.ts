import { useCallback, useEffect, useState } from 'react';
import type { EditorStore } from '../state/editorStore';
import { workspace, type PanelId } from '../state/workspace';

const isPhone = () => matchMedia('(width < 760px), (height < 480px)').matches;

/** A wide window always has a panel open, with Check above it. A phone has one or none. */
export function useOpenPanel(store: EditorStore) {
  const [panel, open] = useState<PanelId | undefined>(() => {
    if (!isPhone()) return workspace().panel;
    return store.getState().level ? undefined : 'check';
  });
  const revealCheck = useCallback(() => isPhone() && open('check'), []);
  const pressTab = useCallback(
    (tab: PanelId) => {
      if (tab !== 'check') workspace().rememberPanel(tab);
      if (!isPhone()) return open(tab);
      store.getState().chooseProblem(undefined);
      open((before) => (tab === before ? undefined : tab));
    },
    [store],
  );

  // On a phone these panels take the route bar's room, and no preview may run without its controls.
  useEffect(() => {
    if (panel && panel !== 'check' && isPhone()) store.getState().setPlayback(undefined);
  }, [store, panel]);
  // Play and Share point at a problem by choosing it, and on a phone the list may be out of sight.
  useEffect(
    () =>
      store.subscribe(({ chosenProblem }, before) => {
        if (chosenProblem && chosenProblem !== before.chosenProblem) revealCheck();
      }),
    [store, revealCheck],
  );
  return { panel, open, pressTab, revealCheck };
}
