import type { Draft } from '../level/draft';
import type { Problem, Result } from '../level/problem';
import { writeLevelText } from '../text/write';
import type { Work } from '../work';
import { readingCode, type Decoded, type Shared } from './code';
import { openReading, readTextPayload } from './textLink';
import { writeCode } from './writeCode';

export { fragmentOf } from './findLink';

export interface Opened extends Decoded {
  /** What the reader had to assume. */
  readonly notices: readonly Problem[];
}

export const codeFragment = (shared: Shared): string => `#m=${writeCode(shared)}`;

export const textFragment = (draft: Draft): string =>
  `#text=${encodeURIComponent(writeLevelText(draft))}`;

/** Reads a fragment as `fragmentOf` gives it. */
export function* readingFragment(fragment: string): Work<Result<Opened>> {
  const payload = fragment.slice(fragment.indexOf('=') + 1);
  if (fragment.startsWith('#text=')) return openReading(readTextPayload(payload));
  const read = yield* readingCode(payload);
  return read.ok ? { ...read, notices: [] } : read;
}
