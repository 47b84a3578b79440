import type { Result } from '../../game/level/problem';
import { readingCode } from '../../game/link/code';
import { sealedStart } from '../../game/link/seal';
import type { Work } from '../../game/work';
import type { OpenedLink } from './quickReader';

/** The code of a link that has arrived as it was written, or ''. Any other needs `findLink`. */
export function intactCodeIn(fragment: string): string {
  const [, code = ''] = /^#m=([0-9A-Za-z]+)(?:[&?]|$)/.exec(fragment) ?? [];
  return sealedStart(code) === code ? code : '';
}

export function* readingIntactLink(arrived: string): Work<Result<OpenedLink>> {
  const code = intactCodeIn(arrived);
  const read = yield* readingCode(code);
  return read.ok ? { ...read, notices: [], fragment: `#m=${code}` } : read;
}
