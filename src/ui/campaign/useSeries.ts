import { useMemo, useState } from 'react';
import { afterWin, isComplete, NO_PROGRESS, type Place } from '../../game/campaign/progress';
import {
  currentPlace,
  sittingAfterWin,
  sittingAt,
  type Sitting,
} from '../../game/campaign/sitting';
import { startGame } from '../../game/engine/start';
import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import type { PlayState } from '../play/playState';
import { progresses } from '../storage/progresses';
import { useStored } from '../storage/storedMap';

/**
 * The maze of a series that is to be played now, with its progress kept under `progressKey`.
 * It begins at `first`, or else at the stored place.
 */
export function useSeries(progressKey: string, drafts: readonly Draft[], first?: number) {
  const [progress = NO_PROGRESS, saved] = useStored(progresses, progressKey);
  const [sitting, setSitting] = useState<Sitting>(
    first === undefined ? {} : { chosen: { stage: first } },
  );
  const place = currentPlace(drafts, progress, sitting);
  const { stage, carry } = place;
  const { level, problems } = useMemo(() => validate(drafts[stage]), [drafts, stage]);
  const start = useMemo(() => level && startGame(level, carry), [level, carry]);
  return {
    stage,
    problems,
    /** Missing if the maze cannot be played. */
    start,
    next: sitting.next,
    cleared: progress.cleared,
    complete: isComplete(drafts, progress),
    saved,
    goTo: (other: Place) => setSitting(sittingAt(progress, other)),
    begin: () => setSitting({ playing: place }),
    win({ score, lives, practice, assisted }: PlayState) {
      const left = { score, lives };
      setSitting(sittingAfterWin(drafts, place, practice ? 'practice' : left));
      // Somebody who needs a slower game still gets on, though with nothing added to their score.
      if (!assisted)
        progresses.update(progressKey, (old = NO_PROGRESS) =>
          afterWin(drafts, old, place, practice ? carry : left),
        );
    },
  };
}
