import { countTiles } from '../level/draft';
import type { Result } from '../level/problem';
import { fragmentOf, readingFragment, type Opened } from '../link/link';
import { openReading } from '../link/textLink';
import { CODE_MARK } from '../text/code';
import { contentLines, isBlank, refuseText } from '../text/lines';
import { readLevelText, type Reading, type ReadOptions } from '../text/read';
import type { Work } from '../work';
import { BERKELEY, looksBerkeley } from './berkeley';
import { isBinary } from './decode';
import { readDigitMap } from './digitMap';

/** Level text, a `.lay` file or a map of digits. */
export function readKnownAlphabet(text: string, { gadgets }: ReadOptions): Result<Reading> {
  const filled = contentLines(text, gadgets).filter((line) => !isBlank(line));
  return (
    readDigitMap(filled) ??
    readLevelText(text, { gadgets, dialect: looksBerkeley(filled) ? BERKELEY : undefined })
  );
}

/**
 * The first part of `importing`, which settles most texts without loading the readers of other
 * formats: a link, or one maze in a known alphabet. Undefined for any other text.
 */
export function* importingPlain(
  text: string,
  options: ReadOptions = {},
): Work<Result<Opened> | undefined> {
  if (isBinary(text)) return undefined;
  const fragment = fragmentOf(text);
  if (fragment) return yield* readingFragment(fragment);
  if (refuseText(text) || text.replaceAll('\u00a0', ' ').includes(CODE_MARK)) return undefined;
  const read = readKnownAlphabet(text, options);
  return read.ok && countTiles(read.draft).players < 2 ? openReading(read) : undefined;
}
