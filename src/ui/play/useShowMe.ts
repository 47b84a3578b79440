import { useEffect, useState } from 'react';
import type { Verdict } from '../../game/prover/prove';
import { describeImpossible } from '../../messages/describe';
import { jobRunner } from '../analysis/jobRunner';
import { messages } from '../language/messages';
import { toast } from '../widgets/toasts';
import type { PlayStore } from './playStore';

function explainNoWay(found: Verdict): void {
  const t = messages();
  const { noSafeWay, noRoute, tryRewinding } = t.play.showMe;
  const why =
    found.verdict === 'impossible' ? [noSafeWay, describeImpossible(t, found)] : [noRoute];
  toast(t.game.sentences([...why, tryRewinding]));
}

/** Searches from where the game stands, and gives up as soon as it moves on. */
export function useShowMe(store: PlayStore): [thinking: boolean, ask: () => void] {
  const [thinking, setThinking] = useState(false);
  useEffect(() => {
    if (!thinking) return undefined;
    const { run, guide } = store.getState();
    const cancel = jobRunner.start(
      'decide',
      run.position,
      (found) => (found.verdict === 'beatable' ? guide(found.moves) : explainNoWay(found)),
      () => setThinking(false),
    );
    const stopWatching = store.subscribe(() => setThinking(false));
    return () => {
      cancel();
      stopWatching();
    };
  }, [thinking, store]);
  return [
    thinking,
    () => {
      store.getState().pause();
      setThinking(true);
    },
  ];
}
