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
}

/** A maze's medal, star and best time in one small line; nothing until it has been won. */
export function Awards({ best, goals, rules }: Props) {
  const t = useMessages();
  if (best?.timeMs === undefined) return null;
  const { medal, star } = withAwards(best, goals, rules);
  return (
    <span className="awards">
      {medal ? (
        <AwardIcon award={medal} label={t.goals.medals[medal]} />
      ) : (
        <Check role="img" aria-label={t.goals.cleared} />
      )}
      {star && <AwardIcon award="star" label={t.goals.star} />}
      <span>{describeTime(t, rules, best.timeMs)}</span>
    </span>
  );
}
