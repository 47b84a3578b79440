import type { Point } from '../game/geometry';
import { errorsOf, type Problem } from '../game/level/problem';
import { describeProblem } from '../messages/describe';
import { problems as words } from '../messages/en/problems';

/** A problem in English, as the library throws it and the command line prints it. */
export interface Remark {
  readonly code: string;
  /** Errors stop play; notices never do. */
  readonly severity: 'error' | 'notice';
  readonly message: string;
  /** Each is `[x, y]` from 0, while the message counts rows and columns from 1. */
  readonly cells: readonly Point[];
}

/** @internal */
export type Remarked<T> =
  ({ readonly ok: true } & T) | { readonly ok: false; readonly problem: Remark };

/** A maze, link or replay cannot be used, or a maze cannot be made. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly problems: readonly Remark[];

  constructor(problems: readonly Remark[]) {
    super(
      errorsOf(problems)
        .map(({ message }) => message)
        .join('\n'),
    );
    this.problems = problems;
  }
}

/** @internal */
export function remarkOn(problem: Problem): Remark {
  const { code, severity, cells } = problem;
  return { code, severity, message: describeProblem({ problems: words }, problem), cells };
}

/** For what the site never meets. @internal */
export const remark = (severity: Remark['severity'], code: string, message: string): Remark => ({
  code,
  severity,
  message,
  cells: [],
});

/** @internal */
export const errorFor = (problem: Problem): MazeError => new MazeError([remarkOn(problem)]);
