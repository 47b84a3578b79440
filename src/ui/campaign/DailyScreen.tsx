import { useMemo, useState, useSyncExternalStore } from 'react';
import { validate } from '../../game/level/levelMap';
import { describeProblem } from '../../messages/describe';
import { useGenerated } from '../analysis/useGenerated';
import { messages } from '../language/messages';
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
  const today = useSyncExternalStore(watchDate, localDate);
  const [begunOn, setBegunOn] = useState<string>();
  const date = begunOn ?? today;
  const made = useGenerated('daily', date);
  const level = useMemo(
    () => (made?.ok ? validate({ ...made.draft, name: `Daily ${date}` }).level : undefined),
    [made, date],
  );
  if (!level) {
    return (
      <Notice title="Daily maze">
        <p role="status">
          {made && !made.ok
            ? describeProblem(messages(), made.problem)
            : 'Drawing today’s maze and proving that it can be beaten…'}
        </p>
      </Notice>
    );
  }
  const newer =
    date === today ? undefined : { label: 'Today’s maze', run: () => setBegunOn(undefined) };
  return (
    <PlayScreen
      key={date}
      level={level}
      kicker={newer ? 'An earlier day’s maze' : 'The same for everyone today'}
      onBegin={() => setBegunOn(date)}
      onward={newer}
    >
      {newer && (
        <p className="finding">
          <span>A new day has begun.</span>
          <button className="small" onClick={newer.run}>
            {newer.label}
          </button>
        </p>
      )}
    </PlayScreen>
  );
}
