import { Ghost, Puzzle } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { dailyKey, type DailyKind } from '../../game/daily/record';
import type { Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { Awards } from '../play/Awards';
import { dailies } from '../storage/dailies';
import { bests } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { dailyFragment } from './addresses';
import { PACES } from './paces';

interface Props {
  readonly date: string;
  readonly kind: DailyKind;
  /** Missing while it is being made. */
  readonly draft: Draft | undefined;
  /** Whether it is the one obvious next step, which Enter takes. */
  readonly isNext: boolean;
}

export function DayCard({ date, kind, draft, isNext }: Props) {
  const { daily: words } = useMessages();
  const [record] = useStored(dailies, dailyKey(date, kind));
  const [best] = useStored(bests, record?.maze ?? (draft ? fingerprint(draft) : ''));
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isNext) link.current?.focus({ preventScroll: true });
  }, [isNext]);
  const Icon = kind === 'chase' ? Ghost : Puzzle;
  return (
    <section className="day-card" aria-label={words.kinds[kind]} data-next={isNext}>
      <h2>
        <Icon /> {words.kinds[kind]}
      </h2>
      <div className="day-picture">
        {draft ? <Thumbnail draft={draft} across={260} /> : <Icon />}
        {(best?.timeMs !== undefined || record?.won) && (
          <p className="day-awards">
            <Awards best={best} rules={PACES[kind]} isCleared />
          </p>
        )}
      </div>
      <a
        ref={link}
        className={isNext ? 'button primary' : 'button'}
        href={dailyFragment(date, kind)}
      >
        {record?.won ? words.again : words.play[kind]}
      </a>
    </section>
  );
}
