import type { JOBS } from './jobs';

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobUpdate<Name extends JobName> = Parameters<Parameters<(typeof JOBS)[Name]>[1]>[0];

/** A request with no job cancels the one with its id. */
export interface Request {
  readonly id: number;
  readonly job?: { readonly name: JobName; readonly input: unknown };
}

/** A reply with no id is only a sign of life. */
export interface Reply {
  readonly id?: number;
  readonly update?: unknown;
  readonly end?: 'done' | 'failed';
}
