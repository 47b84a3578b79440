import type { Rules } from '../level/rules';

export type Pace = Pick<Rules, 'clock' | 'playerStepMs'>;

/** How many steps the player has taken by a game time. The first is taken at time 0. */
export const stepsBy = ({ playerStepMs }: Pace, timeMs: number): number =>
  Math.floor(timeMs / playerStepMs) + 1;
