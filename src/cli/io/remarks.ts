import type { Point } from '../../game/geometry';
import type { Problem } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import { problems } from '../../messages/en/problems';

/** A problem as the command line prints it, in text and in JSON. */
export interface Remark {
  readonly code: string;
  readonly severity: Problem['severity'];
  readonly message: string;
  readonly cells: readonly Point[];
}

export type Remarked<T> =
  ({ readonly ok: true } & T) | { readonly ok: false; readonly problem: Remark };

export function remarkOn(problem: Problem): Remark {
  const { code, severity, cells } = problem;
  return { code, severity, message: describeProblem({ problems }, problem), cells };
}

/** For what only the command line can meet. */
export const remark = (severity: Remark['severity'], code: string, message: string): Remark => ({
  code,
  severity,
  message,
  cells: [],
});
