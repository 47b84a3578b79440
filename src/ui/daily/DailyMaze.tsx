import { Flame } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { levelOf } from '../../game/analysis/analyse';
import type { Goals } from '../../game/analysis/goals';
import { dailyChase } from '../../game/daily/chase';
import { numberOf } from '../../game/daily/days';
import { dailyKey, otherKind, streaksOf, type DailyKind } from '../../game/daily/record';
import { twistOf } from '../../game/daily/twists';
import type { Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { describeProblem } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { navigate, renameScreen } from '../navigation/route';
import { PlayScreen } from '../play/PlayScreen';
import type { PlayState } from '../play/playState';
import { Notice } from '../shell/Notice';
import { dailies } from '../storage/dailies';
import { useStored } from '../storage/storedMap';
import { DAILY_FRAGMENT, dailyFragment } from './addresses';
import { ShareResult } from './ShareResult';
import { useDailyRecords } from './useDailyRecords';
import { useToday } from './today';
import { usePuzzle } from './usePuzzle';
import { useTries } from './useTries';

interface Props {
  readonly date: string;
  readonly kind: DailyKind;
  readonly onBegin: () => void;
  /** Whether the day has ended since the game began. */
  readonly isOvertaken: boolean;
}

const countsAsWin = ({ status, assisted }: PlayState) => status === 'won' && !assisted;

function Game({ draft, goals, ...props }: Props & { draft: Draft; goals?: Goals }) {
  const { date, kind, onBegin, isOvertaken } = props;
  const { daily: words } = useMessages();
  const today = useToday();
  const records = useDailyRecords();
  const name = words.names[kind](numberOf(date));
  const level = useMemo(() => levelOf({ ...draft, name }), [draft, name]);
  const maze = useMemo(() => fingerprint(draft), [draft]);
  const tries = useTries(date, kind, maze);
  const [record, saved] = useStored(dailies, dailyKey(date, kind));
  const twist = words.twists[twistOf(date)];
  const other = otherKind(kind);
  const page = date === today ? DAILY_FRAGMENT : dailyFragment(date);
  const toToday = { label: words.today, run: () => navigate(dailyFragment(today, kind)) };
  const inSameDay = records.get(dailyKey(date, other))?.won
    ? { label: words.seeStreak, run: () => navigate(page) }
    : { label: words.play[other], run: () => navigate(dailyFragment(date, other)) };
  const isPast = date < today && !isOvertaken;
  const { streak } = streaksOf(records, today);
  return (
    <PlayScreen
      level={level}
      goals={goals}
      kicker={twist.name}
      lesson={kind === 'chase' ? twist.idea : undefined}
      exit={{ label: words.exit, href: page }}
      onward={isOvertaken ? toToday : inSameDay}
      progressSaved={saved}
      onBegin={onBegin}
      onTry={tries.begin}
      onWin={tries.win}
      results={(play) =>
        countsAsWin(play) &&
        record?.won === 'onTime' &&
        streak > 0 && (
          <p className="daily-flame">
            <Flame /> {words.streakOf(streak)}
          </p>
        )
      }
      // Share would send the route, to friends who have the same maze to play today.
      resultButtons={(play) => countsAsWin(play) && !isPast && <ShareResult date={date} />}
    >
      {isOvertaken && (
        <p className="finding">
          <span>{words.newDay}</span>
          <button className="small" onClick={toToday.run}>
            {toToday.label}
          </button>
        </p>
      )}
    </PlayScreen>
  );
}

function Chase(props: Props) {
  const [draft] = useState(() => dailyChase(props.date));
  return <Game {...props} draft={draft} />;
}

function Puzzle(props: Props) {
  const t = useMessages();
  const made = usePuzzle(props.date);
  if (made?.ok) return <Game {...props} draft={made.draft} goals={made.goals} />;
  return (
    <Notice title={t.daily.names.puzzle(numberOf(props.date))}>
      <p role="status">{made ? describeProblem(t, made.problem) : t.daily.drawing}</p>
    </Notice>
  );
}

/** Today's follows the date until a game begins, and from then on only offers the new maze. */
export function DailyMaze({ pastDate, kind }: { pastDate?: string; kind: DailyKind }) {
  const today = useToday();
  const [begunOn, setBegunOn] = useState<string>();
  const date = pastDate ?? begunOn ?? today;
  useEffect(() => renameScreen(dailyFragment(date, kind)), [date, kind]);
  const Maze = kind === 'chase' ? Chase : Puzzle;
  return (
    <Maze
      key={date}
      date={date}
      kind={kind}
      onBegin={() => setBegunOn(date)}
      isOvertaken={!pastDate && date < today}
    />
  );
}
