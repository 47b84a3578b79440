import type { Run } from '../../game/run/run';
import type { EarlyMessages } from '../../messages/types';

export const describeLoss = (t: EarlyMessages, { timedOut, byTurns }: Run): string =>
  t.play.losses[timedOut ? (byTurns ? 'outOfSteps' : 'outOfTime') : 'caught'];
