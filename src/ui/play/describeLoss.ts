import type { Run } from '../../game/run/run';
import type { Messages } from '../../messages/types';

export const describeLoss = (t: Messages, { timedOut, byTurns }: Run): string =>
  t.play.losses[timedOut ? (byTurns ? 'outOfSteps' : 'outOfTime') : 'caught'];
