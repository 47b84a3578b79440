import { useMemo, useState, useSyncExternalStore } from 'react';
import { validate } from '../../game/level/levelMap';
import { describeProblem } from '../../messages/describe';
import { useGenerated } from '../analysis/useGenerated';
import { useMessages } from '../language/messages';
import { PlayScreen } from '../play/PlayScreen';
import { Notice } from '../shell/Notice';

const DATE_CHECK_MS = 10_000;

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** One timer set for midnight would be late after the computer had slept. */
function watchDate(check: () => void): () => void {
  const timer = setInterval(check, DATE_CHECK_MS);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** Follows the date until a game begins, and from then on only offers the new maze. */
export function DailyScreen() {
  const t = useMessages();
  const { daily } = t.campaign;
  const today = useSyncExternalStore(watchDate, localDate);
  const [begunOn, setBegunOn] = useState<string>();
  const date = begunOn ?? today;
  const made = useGenerated('daily', date);
  const level = useMemo(
    () => (made?.ok ? validate({ ...made.draft, name: daily.name(date) }).level : undefined),
    [made, date, daily],
  );
  if (!level) {
    return (
      <Notice title={daily.title}>
        <p role="status">{made && !made.ok ? describeProblem(t, made.problem) : daily.drawing}</p>
      </Notice>
    );
  }
  const newer =
    date === today ? undefined : { label: daily.today, run: () => setBegunOn(undefined) };
  return (
    <PlayScreen
      key={date}
      level={level}
      kicker={newer ? daily.earlier : daily.current}
      onBegin={() => setBegunOn(date)}
      onward={newer}
    >
      {newer && (
        <p className="finding">
          <span>{daily.newDay}</span>
          <button className="small" onClick={newer.run}>
            {newer.label}
          </button>
        </p>
      )}
    </PlayScreen>
  );
}
