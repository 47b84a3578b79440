import { useMemo, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { useGenerated } from '../analysis/useGenerated';
import { PlayScreen } from '../play/PlayScreen';
import { Notice } from '../shell/Notice';

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function DailyScreen() {
  const [date] = useState(today);
  const made = useGenerated('daily', date);
  const level = useMemo(() => (made?.ok ? validate(made.draft).level : undefined), [made]);
  if (level) return <PlayScreen level={level} kicker="The same for everyone today" />;
  return (
    <Notice title="Daily maze">
      <p role="status">
        {made && !made.ok
          ? made.problem.message
          : 'Drawing today’s maze and proving that it can be beaten…'}
      </p>
    </Notice>
  );
}
