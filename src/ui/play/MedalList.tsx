import { Check } from 'lucide-react';
import type { Goals } from '../../game/analysis/goals';
import { MEDALS } from '../../game/prover/medals';
import { medalTimes, type MedalRules } from '../../game/prover/medalTimes';
import { describeTime } from '../../messages/describeTime';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';
import { withAwards } from '../storage/withAwards';
import { AwardIcon, type Award } from './AwardIcon';

interface Props {
  readonly goals: Goals;
  readonly rules: MedalRules;
  readonly best: Best | undefined;
}

/** The medals' times and the star's score, with those that have been earned ticked. */
export function MedalList({ goals, rules, best }: Props) {
  const t = useMessages();
  const words = t.goals.list;
  const held = best && withAwards(best, goals, rules);
  const heldRank = held?.medal ? MEDALS.indexOf(held.medal) : Infinity;
  const item = (award: Award, name: string, target: string, earned: boolean, tip = name) => (
    <li key={award} data-earned={earned} title={tip}>
      <AwardIcon award={award} label={name} earned={earned} />
      {target}
      {earned && <Check role="img" aria-label={words.earned} />}
    </li>
  );
  return (
    <ul aria-label={words.label}>
      {medalTimes(goals.parMs, rules).map(({ medal, timeMs }, rank) =>
        item(
          medal,
          t.goals.medals[medal],
          rules.clock === 'turns' ? describeTime(t, rules, timeMs) : words.medalTime(timeMs),
          rank >= heldRank,
        ),
      )}
      {goals.score !== undefined &&
        item('star', t.goals.star, words.starScore(goals.score), !!held?.star, words.starTip)}
    </ul>
  );
}
