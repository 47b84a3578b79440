import { importing, type Imported } from '../../game/import/importText';
import { surveyOf, type FoundGrid } from '../../game/import/survey';
import type { Draft } from '../../game/level/draft';
import { failure, type Problem } from '../../game/level/problem';
import type { Pack } from '../../game/link/code';
import { openReading } from '../../game/link/textLink';
import type { Reading } from '../../game/text/read';
import { writeLevelText } from '../../game/text/write';
import type { Work } from '../../game/work';
import type { Messages } from '../../messages/types';
import type { Entry } from '../storage/lastReport';

/** An entry with its text read. */
export interface Arrival {
  readonly entry: Entry;
  readonly outcome?: Imported;
  /** What could be traced into walls. */
  readonly picture?: File;
}

export const labelOf = (t: Messages, { entry }: Arrival): string =>
  entry.label ?? t.importing.pastedText;

/** A place in the text points at a slip in a maze of ours; of a foreign one it says nothing. */
export const isSlip = (grid: FoundGrid | undefined, cause: Problem): boolean =>
  grid?.lines !== undefined && cause.cells.length > 0;

function* outcomeOf({ text, pixelMaps }: Entry): Work<Imported | undefined> {
  if (!pixelMaps) return text === undefined ? undefined : yield* importing(text);
  const grids = pixelMaps.map((rows) => ({ survey: surveyOf(rows) }));
  return { ...failure({ code: 'unknown-character' }), grids };
}

/** Text that is no maze in any alphabet is not worth keeping, so only its problem stays. */
export function* reading(unread: readonly Arrival[]): Work<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const { entry, picture } of unread) {
    const outcome = yield* outcomeOf(entry);
    const isRefused = outcome && !outcome.ok && !outcome.grids;
    arrivals.push(
      isRefused
        ? { entry: { ...entry, text: undefined, problem: outcome.problem } }
        : { entry, outcome, picture },
    );
    yield entry.text?.length ?? 0;
  }
  return arrivals;
}

/** A maze that a legend or a tracing has made. From here on it is as if its level text had come. */
export const arrivalOf = (made: Reading, { label, name }: Entry): Arrival => ({
  entry: { label, name, text: writeLevelText(made.draft) },
  outcome: openReading({ ...made, ok: true }),
});

/** The maze that belongs in the library. Challenges and packs open as they would from a link. */
export function mazeOf({ entry, outcome }: Arrival): Draft | undefined {
  if (!outcome?.ok || outcome.shared.kind !== 'maze') return undefined;
  const { draft } = outcome.shared;
  return { ...draft, name: draft.name || entry.name };
}

/** The pack that belongs in the library. Somebody's results open as they would from a link. */
export function packOf({ entry, outcome }: Arrival): Pack | undefined {
  const shared = entry.isPageOrCard && outcome?.ok ? outcome.shared : undefined;
  return shared?.kind === 'pack' && !shared.results ? shared : undefined;
}
