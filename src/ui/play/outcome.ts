import type { Goals } from '../../game/analysis/goals';
import { MEDALS } from '../../game/prover/medals';
import { nextMedal, type MedalRules } from '../../game/prover/medalTimes';
import type { Best } from '../storage/results';
import { withAwards } from '../storage/withAwards';

const rankOf = (best: Best | undefined) => (best?.medal ? MEDALS.indexOf(best.medal) : Infinity);

/** What a game that counts has earned, which of that is new, and how far off the rest is. */
export function outcomeOf(
  result: Best,
  formerBest: Best | undefined,
  goals: Goals | undefined,
  rules: MedalRules,
) {
  const earned = withAwards(result, goals, rules);
  const former = formerBest && withAwards(formerBest, goals, rules);
  const { timeMs, score, medal, star = false } = earned;
  const next = goals && timeMs !== undefined ? nextMedal(goals.parMs, timeMs, rules) : undefined;
  const hasStar = star || former?.star || goals?.score === undefined;
  return {
    medal,
    star,
    isNewMedal: rankOf(earned) < rankOf(former),
    isNewStar: star && !former?.star,
    // A first result has beaten nothing.
    isBestTime: timeMs !== undefined && timeMs < (former?.timeMs ?? 0),
    isBestScore: score > (former?.score ?? Infinity),
    nextMedal: next && { medal: next.medal, byMs: (timeMs ?? 0) - next.timeMs },
    starShortBy: hasStar || timeMs === undefined ? undefined : (goals?.score ?? 0) - score,
  };
}

export type Outcome = ReturnType<typeof outcomeOf>;
