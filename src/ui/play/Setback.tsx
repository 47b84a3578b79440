import { CircleX } from 'lucide-react';
import { useStore } from 'zustand';
import { useEarlyMessages } from '../language/earlyMessages';
import { describeLoss } from './describeLoss';
import type { PlayStore } from './playState';
import { useExtras } from './useExtras';

interface Props {
  readonly store: PlayStore;
  readonly hopeless: boolean;
  /** Even from the start, so that going back would not help. */
  readonly unwinnable: boolean;
}

/** Says that there is no way on. A lost puzzle ends here too, with the maze left in view. */
export function Setback({ store, hopeless, unwinnable }: Props) {
  const t = useEarlyMessages();
  const { setback } = t.play;
  const { takesTurns, oneGo, run } = store.getState();
  const isLost = useStore(store, (play) => takesTurns && play.status === 'lost');
  const { narratePhases } = useExtras();
  if (!isLost && !hopeless) return null;
  return (
    // A loss is announced with its score, once the narrator has come.
    <p className="finding bad setback" role={isLost && narratePhases ? undefined : 'alert'}>
      <CircleX />
      <span>
        <b>{isLost ? setback.lost : unwinnable ? setback.unwinnable : setback.hopeless}</b>
        {t.game.sentences([
          isLost && describeLoss(t, run),
          !oneGo && (isLost || !unwinnable) && (takesTurns ? setback.undo : setback.rewind),
        ])}
      </span>
    </p>
  );
}
