import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { errorsOf, type Problem } from '../../game/level/problem';
import { sameDraft } from '../../game/level/same';
import { applyFix, fixesFor } from './fixes';

/** One fix can bring another error to light, but never this many in a row. */
const MOST_FIXES = 12;

function afterFirstFix(draft: Draft, errors: readonly Problem[]): Draft | undefined {
  for (const error of errors) {
    for (const fix of fixesFor(draft, error.code)) {
      const fixed = applyFix(fix, draft, error);
      if (!sameDraft(fixed, draft)) return fixed;
    }
  }
  return undefined;
}

/** The maze with each error's first fix that works, if that leaves it playable. */
export function mended(broken: Draft): Draft | undefined {
  let draft: Draft | undefined = broken;
  for (let fixes = 0; draft && fixes <= MOST_FIXES; fixes++) {
    const { level, problems } = validate(draft);
    if (level) return draft;
    draft = afterFirstFix(draft, errorsOf(problems));
  }
  return undefined;
}
