import { stepsBy, type Pace } from '../game/run/steps';
import type { EarlyMessages } from './types';

/** How long a win took, or may take: "8.4 s", or by turns "12 steps". */
export const describeTime = (
  t: Pick<EarlyMessages, 'game'>,
  rules: Pace,
  timeMs: number,
): string => (rules.clock === 'turns' ? t.game.steps(stepsBy(rules, timeMs)) : t.game.time(timeMs));

/** The difference between two wins: "0.4 s", or by turns "2 steps". */
export const describeMargin = (
  t: Pick<EarlyMessages, 'game'>,
  rules: Pace,
  byMs: number,
): string =>
  rules.clock === 'turns' ? t.game.steps(byMs / rules.playerStepMs) : t.game.time(byMs);
