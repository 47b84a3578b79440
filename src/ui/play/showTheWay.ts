import type { Verdict } from '../../game/prover/prove';
import { jobRunner } from '../analysis/jobRunner';
import { messages } from '../language/messages';
import { toast } from '../widgets/toasts';
import type { PlayStore } from './playState';

function explainNoWay(found: Verdict, byTurns: boolean, unwinnable: boolean): void {
  const t = messages();
  const { noWay, noRoute, tryRewinding, tryUndoing } = t.play.showMe;
  const why = found.verdict === 'impossible' ? noWay : noRoute;
  toast(t.game.sentences([why, !unwinnable && (byTurns ? tryUndoing : tryRewinding)]));
}

/** Searches from where the game stands, and gives up as soon as it moves on. */
export function showTheWay(store: PlayStore, unwinnable: boolean, onDone: () => void): () => void {
  const { run, guide } = store.getState();
  const cancel = jobRunner.start(
    'decide',
    run.position,
    (found) =>
      found.verdict === 'beatable'
        ? guide(found.moves)
        : explainNoWay(found, run.byTurns, unwinnable),
    onDone,
  );
  const stopWatching = store.subscribe((now, before) => {
    // By turns, the last step may still be coming to rest.
    if (!now.takesTurns || now.run !== run || now.steps !== before.steps || run.isStopped) onDone();
  });
  return () => {
    cancel();
    stopWatching();
  };
}
