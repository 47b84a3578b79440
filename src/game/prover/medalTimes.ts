import type { Rules } from '../level/rules';
import type { Medal } from './medals';

export type MedalRules = Pick<Rules, 'clock' | 'playerStepMs'> &
  Partial<Pick<Rules, 'timeLimitMs'>>;
/** Each medal allows a multiple of par and a flat extra. */
type Slack = readonly (readonly [Medal, factor: number, extra: number])[];

/** Par is a machine's near-perfect route, which nobody can match against a running clock. */
const SLACK_MS: Slack = [
  ['gold', 1.3, 1000],
  ['silver', 1.7, 2000],
  ['bronze', 2.4, 4000],
];

const SLACK_STEPS: Slack = [
  ['gold', 1, 0],
  ['silver', 1.2, 2],
  ['bronze', 1.5, 6],
];

/** In whole seconds, or by turns at the time of a whole step. */
function slackTimes(parMs: number, rules: MedalRules): { medal: Medal; timeMs: number }[] {
  if (rules.clock === 'live')
    return SLACK_MS.map(([medal, factor, extra]) => ({
      medal,
      timeMs: Math.ceil((parMs * factor + extra) / 1000) * 1000,
    }));
  // The first step is taken at time 0.
  const parSteps = parMs / rules.playerStepMs + 1;
  return SLACK_STEPS.map(([medal, factor, extra]) => ({
    medal,
    timeMs: (Math.round(parSteps * factor) + extra - 1) * rules.playerStepMs,
  }));
}

/** Best first. Under a time limit, the first medal that any win earns is the last. */
export function medalTimes(parMs: number, rules: MedalRules): { medal: Medal; timeMs: number }[] {
  const limit = rules.timeLimitMs || Infinity;
  return slackTimes(parMs, rules)
    .filter((_, at, all) => at === 0 || all[at - 1].timeMs < limit)
    .map(({ medal, timeMs }) => ({ medal, timeMs: Math.min(timeMs, limit) }));
}

/** The nearest medal that a win at `timeMs` misses, and its time. */
export const nextMedal = (parMs: number, timeMs: number, rules: MedalRules) =>
  medalTimes(parMs, rules).findLast((target) => timeMs > target.timeMs);

export const medalFor = (parMs: number, timeMs: number, rules: MedalRules): Medal | undefined =>
  medalTimes(parMs, rules).find((target) => timeMs <= target.timeMs)?.medal;
