import type { ReactNode } from 'react';
import type { LevelMap } from '../../game/level/levelMap';
import { nameOf, useEarlyMessages } from '../language/earlyMessages';
import { isolated } from '../../messages/isolated';

interface Props {
  readonly level: LevelMap;
  /** The line above the name, if not the author or the rules. */
  readonly kicker: ReactNode;
  readonly practice?: boolean;
  readonly paused?: boolean;
  /** In play it is there for screen readers alone. */
  readonly unseen?: boolean;
}

export function PlayHead({ level, kicker, practice, paused, unseen }: Props) {
  const t = useEarlyMessages();
  const { author, rules } = level;
  return (
    <div className={unseen ? 'unseen' : 'play-head'}>
      <p className="kicker">
        {paused && <span className="tag">{t.play.banners.paused}</span>}
        {kicker ?? (author ? t.play.byAuthor(isolated(author)) : t.play.presetRules(rules.preset))}
        {practice && <span className="tag">{t.play.practice}</span>}
      </p>
      <h1 dir="auto">{nameOf(t, level)}</h1>
    </div>
  );
}
