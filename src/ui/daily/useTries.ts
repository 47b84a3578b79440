import { useRef } from 'react';
import { daysAfter } from '../../game/daily/days';
import { dailyKey, isOnTime, mergeRecords, type DailyKind } from '../../game/daily/record';
import type { PlayState } from '../play/playState';
import { dailies } from '../storage/dailies';
import { localDate } from './today';

/** Counts the tries at a daily maze and keeps its win. `maze` is its fingerprint. */
export function useTries(date: string, kind: DailyKind, maze: string) {
  const key = dailyKey(date, kind);
  const beganOnTime = useRef(false);
  return {
    begin: ({ steps }: PlayState) => {
      // A return to a puzzle's steps goes on with the try that made them.
      if (steps === 0)
        dailies.update(key, (old) => ({ ...old, maze, tries: (old?.tries ?? 0) + 1 }));
      beganOnTime.current = isOnTime(new Map(dailies.entries()), date, localDate());
    },
    win: ({ assisted, practice, run }: PlayState) => {
      if (assisted) return;
      // A try may run over midnight, but not wait in a pause for days.
      const onTime = beganOnTime.current && localDate() <= daysAfter(date, 1);
      const timeMs = run.state.time;
      dailies.update(key, (old = { maze, tries: 1 }) =>
        mergeRecords(old, {
          ...old,
          won: onTime ? 'onTime' : 'late',
          // Somebody who needs a slower game still has a streak, though no time.
          quickest: practice ? undefined : { timeMs, tries: old.tries },
        }),
      );
    },
  };
}
