/** Column then row, counted from 0. */
export type Point = readonly [x: number, y: number];

export interface Problem {
  readonly code: string;
  /** Errors stop play; notices never do. */
  readonly severity: 'error' | 'notice';
  readonly message: string;
  readonly cells: readonly Point[];
}

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

export type Result<T> = ({ readonly ok: true } & T) | Failure;

export function error(code: string, message: string, cells: readonly Point[] = []): Problem {
  return { code, severity: 'error', message, cells };
}

export function notice(code: string, message: string, cells: readonly Point[] = []): Problem {
  return { code, severity: 'notice', message, cells };
}

export function failure(code: string, message: string, cells: readonly Point[] = []): Failure {
  return { ok: false, problem: error(code, message, cells) };
}

export const describePoint = ([x, y]: Point): string => `row ${y + 1}, column ${x + 1}`;

export const describePlaces = (points: readonly Point[]): string =>
  `(${points.length > 1 ? 'the first ' : ''}at ${describePoint(points[0])})`;

export const errorsOf = (problems: readonly Problem[]): Problem[] =>
  problems.filter(({ severity }) => severity === 'error');

export const countOf = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
