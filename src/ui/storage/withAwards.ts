import type { Goals } from '../../game/analysis/goals';
import { medalFor, type MedalRules } from '../../game/prover/medalTimes';
import { mergeBests, winScoreOf, type Best } from './results';

/** With whatever its time and score earn against these goals. Nothing earned is taken away. */
export function withAwards(best: Best, goals: Goals | undefined, rules: MedalRules): Best {
  if (!goals || best.timeMs === undefined) return best;
  const medal = medalFor(goals.parMs, best.timeMs, rules);
  return mergeBests(best, { ...best, medal, star: winScoreOf(best) >= (goals.score ?? Infinity) });
}
