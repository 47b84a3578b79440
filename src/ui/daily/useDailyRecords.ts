import { useMemo } from 'react';
import { isDailyDate } from '../../game/daily/days';
import type { DailyRecords } from '../../game/daily/record';
import { dailies } from '../storage/dailies';
import { useStoredEntries } from '../storage/storedMap';

export function useDailyRecords(): DailyRecords {
  const entries = useStoredEntries(dailies);
  // A library file may hold any key.
  return useMemo(
    () => new Map(entries.filter(([key]) => isDailyDate(key.split('/')[0]))),
    [entries],
  );
}
