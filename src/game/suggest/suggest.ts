import type { Region } from '../geometry';
import type { Draft } from '../level/draft';
import type { Work } from '../work';
import { finishings } from './finish';
import { mend } from './mend';
import { reshape } from './reshape';
import type { Report, Want } from './suggestion';

export type { Suggestion, Want } from './suggestion';

export interface Wish {
  readonly draft: Draft;
  readonly want: Want;
  /** Only these cells may change, and then no rule. */
  readonly within?: Region;
}

/** Reports the best three proved variants so far, as soon as it has one. It may find none. */
export function suggest({ draft, want, within }: Wish, report: Report): Work<void> {
  if (want === 'beatable') return mend(draft, within, report);
  if (want === 'finished') return finishings(draft, within, report);
  return reshape(draft, want === 'harder' ? 1 : -1, within, report);
}
