import { Check } from 'lucide-react';
import type { Goals } from '../../game/analysis/goals';
import type { MedalRules } from '../../game/prover/medalTimes';
import { describeTime } from '../../messages/describeTime';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';
import { withAwards } from '../storage/withAwards';
import { AwardIcon } from './AwardIcon';

interface Props {
  readonly best: Best | undefined;
  /** With them, a record that was kept without a medal is given the one that it earns. */
  readonly goals?: Goals;
  readonly rules: MedalRules;
  /** A win that set no time, as at another speed, still has its tick. */
  readonly isCleared?: boolean;
}

/** A maze's medal, star and best time in one small line; nothing until it has been won. */
export function Awards({ best, goals, rules, isCleared }: Props) {
  const t = useMessages();
  const tick = <Check role="img" aria-label={t.goals.cleared} />;
  if (best?.timeMs === undefined) return isCleared && <span className="awards">{tick}</span>;
  const { medal, star } = withAwards(best, goals, rules);
  return (
    <span className="awards">
      {medal ? <AwardIcon award={medal} label={t.goals.medals[medal]} /> : tick}
      {star && <AwardIcon award="star" label={t.goals.star} />}
      <span>{describeTime(t, rules, best.timeMs)}</span>
    </span>
  );
}
