import { failure, type Failure } from '../level/problem';
import { readCode } from '../link/code';
import { openReading, fragmentOf, readFragment, type Opened } from '../link/link';
import { contentLines, isBlank, refuseText } from '../text/lines';
import { readLevelText } from '../text/read';
import { BERKELEY, looksBerkeley } from './berkeley';
import { readDigitMap } from './digitMap';
import { findGrid, type ForeignGrid } from './survey';

/** A failure with `foreign` is a grid that a legend could make sense of. */
export type Imported =
  ({ readonly ok: true } & Opened) | (Failure & { readonly foreign?: ForeignGrid });

const NEEDS_LEGEND = failure('unknown-character', 'This grid does not say what its symbols mean.');
const NOT_A_MAZE = failure('not-a-maze', 'This does not look like a maze.');

/** Reads a link, a bare code, or a maze in any known alphabet. */
export function importText(text: string): Imported {
  const fragment = fragmentOf(text);
  if (fragment) return readFragment(fragment);
  const tooLong = refuseText(text);
  if (tooLong) return tooLong;
  const code = /^\s*(?:m=)?([0-9A-Za-z]{6,})[^\w\s#*-]*\s*$/.exec(text)?.[1];
  const coded = code === undefined ? undefined : readCode(code);
  if (coded?.ok) return { ...coded, notices: [] };

  const lines = contentLines(text);
  const filled = lines.filter((line) => !isBlank(line));
  const read =
    readDigitMap(filled) ?? readLevelText(text, looksBerkeley(filled) ? BERKELEY : undefined);
  if (read.ok) return openReading(read);
  // Every code of the first version starts with a 1 or a 2, which no level text does.
  if (coded && code && /^\d/.test(code)) return coded;

  const foreign = findGrid(lines);
  const { code: cause } = read.problem;
  // Separators make a row look wider than it is, and make rows and columns mean something else.
  if (foreign?.layout === 'separated' && ['too-big', 'unknown-character'].includes(cause))
    return { ...NEEDS_LEGEND, foreign };
  if (cause === 'unknown-character' && foreign) return { ...read, foreign };
  const hasMazeRow = filled.some((line) => /[#%.]{3}|[#%].*[#%]|P\./.test(line.text));
  const unreadable = cause === 'unknown-character' || cause === 'unknown-setting';
  return unreadable && (!hasMazeRow || text.includes('\0')) ? NOT_A_MAZE : read;
}
