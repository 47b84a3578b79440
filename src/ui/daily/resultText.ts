import { numberOf } from '../../game/daily/days';
import {
  DAILY_KINDS,
  dailyKey,
  isWonOnTime,
  streakAt,
  type DailyRecords,
} from '../../game/daily/record';
import { twistOf } from '../../game/daily/twists';
import type { Medal } from '../../game/prover/medals';
import { describeTime } from '../../messages/describeTime';
import type { Messages } from '../../messages/types';
import { siteAddress } from '../navigation/addresses';
import { bests } from '../storage/results';
import { DAILY_FRAGMENT } from './addresses';
import { PACES } from './paces';

const MEDAL_SIGNS: Readonly<Record<Medal, string>> = { gold: '🥇', silver: '🥈', bronze: '🥉' };

/** A day's result for a chat. It holds no maze and no route. */
export function resultText(t: Messages, records: DailyRecords, date: string): string {
  const { result, kinds, twists } = t.daily;
  const wins = DAILY_KINDS.flatMap((kind) => {
    const { won, quickest, maze = '' } = records.get(dailyKey(date, kind)) ?? {};
    if (!won) return [];
    if (!quickest) return `✅ ${result.untimed(kinds[kind])}`;
    const { medal, star } = bests.get(maze) ?? {};
    const took = describeTime(t, PACES[kind], quickest.timeMs);
    const signs = (medal ? MEDAL_SIGNS[medal] : '✅') + (star ? '⭐' : '');
    return `${signs} ${result.line(kinds[kind], took, quickest.tries)}`;
  });
  return [
    result.heading(numberOf(date), twists[twistOf(date)].name),
    ...wins,
    isWonOnTime(records, date) ? `🔥 ${t.daily.streakOf(streakAt(records, date))}` : result.late,
    siteAddress() + DAILY_FRAGMENT,
  ].join('\n');
}
