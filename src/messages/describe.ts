import type { Problem } from '../game/level/problem';
import type { Verdict } from '../game/prover/prove';
import type { Loss } from '../game/text/losses';
import type { Messages } from './types';

export const describeProblem = (t: Pick<Messages, 'problems'>, problem: Problem): string =>
  t.problems[problem.code](problem as never);

export const describeLosses = (t: Pick<Messages, 'losses'>, losses: readonly Loss[]): string =>
  t.losses.cannotHold(losses.map((loss) => t.losses.phrases[loss.code](loss as never)));

export const describeImpossible = (
  t: Pick<Messages, 'game'>,
  { reason, cells }: Extract<Verdict, { verdict: 'impossible' }>,
): string => t.game.impossible[reason.code]({ ...reason, cells } as never);
