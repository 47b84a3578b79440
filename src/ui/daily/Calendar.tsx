import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import {
  datesIn,
  daysAfter,
  FIRST_DATE,
  monthAfter,
  monthBefore,
  monthOf,
  weekdayOf,
} from '../../game/daily/days';
import { DAILY_KINDS, dailyKey, isWonOnTime, type DailyRecords } from '../../game/daily/record';
import { TWIST_COLOURS, twistOf } from '../../game/daily/twists';
import { useWallColour } from '../board/wallColour';
import { useMessages } from '../language/messages';
import { AwardIcon } from '../play/AwardIcon';
import { bests } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { IconButton } from '../widgets/IconButton';
import { DAILY_FRAGMENT, dailyFragment } from './addresses';
import './calendar.css';

interface Props {
  readonly chosen: string;
  readonly today: string;
  readonly records: DailyRecords;
}

function Win({ maze }: { maze: string }) {
  const [best] = useStored(bests, maze);
  return best?.medal ? <AwardIcon award={best.medal} /> : <Check />;
}

function Weekday({ date }: { date: string }) {
  const { daily: words } = useMessages();
  return (
    <b style={useWallColour(TWIST_COLOURS[twistOf(date)])} title={words.twists[twistOf(date)].name}>
      {words.weekday(date)}
    </b>
  );
}

function Day({ date, chosen, today, records }: Props & { date: string }) {
  const t = useMessages();
  const words = t.daily;
  const day = Number(date.slice(-2));
  const style = { ...useWallColour(TWIST_COLOURS[twistOf(date)]), gridColumn: weekdayOf(date) + 1 };
  if (date > today) return <span style={style}>{day}</span>;
  const wins = DAILY_KINDS.flatMap((kind) => {
    const record = records.get(dailyKey(date, kind));
    return record?.won ? record.maze : [];
  });
  const onTime = isWonOnTime(records, date);
  return (
    <a
      style={style}
      href={date === today ? DAILY_FRAGMENT : dailyFragment(date)}
      aria-current={date === chosen ? 'date' : undefined}
      aria-label={t.game.sentences([
        words.day(date),
        words.wins(wins.length),
        onTime ? words.onTime : '',
      ])}
      data-on-time={onTime}
    >
      {day}
      <span aria-hidden="true">
        {wins.map((maze) => (
          <Win key={maze} maze={maze} />
        ))}
      </span>
    </a>
  );
}

export function Calendar(props: Props) {
  const { daily: words } = useMessages();
  const [month, setMonth] = useState(monthOf(props.chosen));
  const dates = datesIn(month);
  const monday = daysAfter(dates[0], -weekdayOf(dates[0]));
  return (
    <section className="calendar" aria-label={words.calendar}>
      <header>
        <IconButton
          icon={ChevronLeft}
          label={words.earlierMonth}
          disabled={month <= monthOf(FIRST_DATE)}
          onClick={() => setMonth(monthBefore(month))}
        />
        <p aria-live="polite">{words.month(month)}</p>
        <IconButton
          icon={ChevronRight}
          label={words.laterMonth}
          disabled={month >= monthOf(props.today)}
          onClick={() => setMonth(monthAfter(month))}
        />
      </header>
      <div aria-hidden="true">
        {Array.from({ length: 7 }, (_, day) => (
          <Weekday key={day} date={daysAfter(monday, day)} />
        ))}
      </div>
      <div>
        {dates.map((date) => (
          <Day key={date} date={date} {...props} />
        ))}
      </div>
    </section>
  );
}
