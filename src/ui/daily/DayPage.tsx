import { Flame, Trophy } from 'lucide-react';
import { useMemo } from 'react';
import { dailyChase } from '../../game/daily/chase';
import { daysAfter, numberOf } from '../../game/daily/days';
import { DAILY_KINDS, dailyKey, isWonOnTime, streaksOf } from '../../game/daily/record';
import { TWIST_COLOURS, twistOf } from '../../game/daily/twists';
import { useWallColour } from '../board/wallColour';
import { useMessages } from '../language/messages';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { DAILY_FRAGMENT } from './addresses';
import { Calendar } from './Calendar';
import { DayCard } from './DayCard';
import { ShareResult } from './ShareResult';
import { useDailyRecords } from './useDailyRecords';
import { useMinutesToMidnight, useToday } from './today';
import { usePuzzle } from './usePuzzle';

function Countdown({ today }: { today: string }) {
  const { daily: words } = useMessages();
  const minutes = useMinutesToMidnight();
  const { name } = words.twists[twistOf(daysAfter(today, 1))];
  return <p className="hint">{words.tomorrow(name, minutes)}</p>;
}

/** A day's two mazes, with the streak and the calendar. With no `pastDate`, it follows today. */
export function DayPage({ pastDate }: { pastDate?: string }) {
  const t = useMessages();
  const words = t.daily;
  const today = useToday();
  const date = pastDate ?? today;
  const records = useDailyRecords();
  const puzzle = usePuzzle(date);
  const chase = useMemo(() => dailyChase(date), [date]);
  const twist = twistOf(date);
  const toWin = DAILY_KINDS.filter((kind) => !records.get(dailyKey(date, kind))?.won);
  const { streak, best } = streaksOf(records, today);
  usePageTitle(words.heading(numberOf(date)));
  return (
    <div className="screen">
      <TopBar />
      <main className="daily" style={useWallColour(TWIST_COLOURS[twist])}>
        <div className="day" key={date}>
          <header>
            <h1>{words.heading(numberOf(date))}</h1>
            <p className="day-twist">{words.twists[twist].name}</p>
            <p className="hint">{words.date(date)}</p>
          </header>
          {DAILY_KINDS.map((kind) => (
            <DayCard
              key={kind}
              date={date}
              kind={kind}
              draft={kind === 'chase' ? chase : puzzle?.ok ? puzzle.draft : undefined}
              isNext={kind === toWin[0]}
            />
          ))}
          <footer>
            {toWin.length < DAILY_KINDS.length && (
              <ShareResult
                key={toWin.length}
                date={date}
                className={toWin.length === 0 ? 'primary' : undefined}
                autoFocus={toWin.length === 0}
              />
            )}
            {date === today ? (
              <Countdown today={today} />
            ) : (
              <p className="hint">
                {!isWonOnTime(records, date) && words.late}{' '}
                <a href={DAILY_FRAGMENT}>{words.backToToday}</a>
              </p>
            )}
          </footer>
        </div>
        <aside>
          <dl className="streaks">
            <div data-lit={isWonOnTime(records, today)}>
              <dt>{words.streak}</dt>
              <dd>
                <Flame /> {t.game.number(streak)}
              </dd>
            </div>
            <div>
              <dt>{words.bestStreak}</dt>
              <dd>
                <Trophy /> {t.game.number(best)}
              </dd>
            </div>
          </dl>
          <Calendar key={date} chosen={date} today={today} records={records} />
        </aside>
      </main>
    </div>
  );
}
