import { startGame } from '../engine/start';
import type { Region } from '../geometry';
import type { Draft } from '../level/draft';
import { validate } from '../level/levelMap';
import { prove } from '../prover/prove';
import { limited, type Work } from '../work';
import type { Report, Want } from './suggestion';

export type { Suggestion, Want } from './suggestion';

export interface Wish {
  readonly draft: Draft;
  readonly want: Want;
  /** Only these cells may change, and then no rule. */
  readonly within?: Region;
}

/** Reports the best three proved variants so far, as soon as it has one. It may find none. */
export function* suggest({ draft, want, within }: Wish, report: Report): Work<void> {
  if (want !== 'beatable' || within) return;
  for (let percent = 1; percent <= 50; percent++) {
    const ghostStepMs = Math.round(draft.rules.ghostStepMs / (1 - percent / 100));
    const slower = { ...draft, rules: { ...draft.rules, ghostStepMs } };
    const { level } = validate(slower);
    const route = level && (yield* limited(prove(startGame(level)), 100_000));
    if (route?.verdict !== 'beatable') continue;
    report([{ draft: slower, changed: [], route, change: { code: 'slower-ghosts', percent } }]);
    return;
  }
}
