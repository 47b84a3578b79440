import { getSystemErrorMap } from 'node:util';
import { cli } from '../../messages/en/cli';

/** The system's own words for a failed call, such as "no space left on device". */
export function causeOf(thrown: unknown): string {
  const { errno = 0, code = cli.unknownCause } = thrown as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? code;
}
