import { cleanName } from '../level/draft';
import { anyTileOfChar, tileOfChar } from '../level/tiles';
import { isHeader, resemblesSetting } from './headers';
import { isBlank, type Line } from './lines';

/** Markdown's `## `, before a word and with no wall after it. */
const HEADING_MARK = /^#{1,3} +(?=\p{L}[^#]*$)/u;
/** As in "Maze #2". */
const SERIAL_NUMBER = /#\d+$/;
/** One `%` alone may be a percentage. */
const WALLS = /#|%.*%/;
/** In prose, a full stop has a space after it. */
const PELLET_IN_A_ROW = /[.*]\S/;
const CAPITALISED_WORD = /[A-Z][a-z]{2}/;
const THREE_IN_A_ROW = /\S{3}/;
const BORDER = /^\s*[#%]+\s*$/;
/** Other programs put the size first, which could pass for portals. */
const SIZE = /^\d+ \d+$/;
const PLAYER = /p/i;

/** A first line that may be a title, and what lies round it. */
interface FirstLine {
  readonly title: string;
  /** The title's characters, made plain and without spaces. */
  readonly chars: readonly string[];
  /** The lines under it that are not blank. */
  readonly below: readonly Line[];
  readonly isAsWideAsARow: boolean;
  /** The text's only blank line comes straight after it. */
  readonly isSetApart: boolean;
}

/** The first line as a name, when it is a title and not a row or a setting. */
export function titleOf([first, ...rest]: readonly Line[], gadgets = false): string | undefined {
  const below = rest.filter((line) => !isBlank(line));
  if (below.length === 0) return undefined;
  const title = cleanName(first.raw).replace(HEADING_MARK, '');
  if (isHeader(first)) return resemblesSetting(first, below[0]) ? undefined : title;

  const line: FirstLine = {
    title,
    chars: Array.from(title.normalize('NFKC').replace(/\s/g, '')),
    below,
    isAsWideAsARow: below.some(({ text }) => text.length === first.text.length),
    isSetApart: isBlank(rest[0]) && !rest.slice(1).some(isBlank),
  };
  if (looksLikeARow(line)) return undefined;
  const alphabet =
    gadgets && (line.isAsWideAsARow || !SIZE.test(title)) ? anyTileOfChar : tileOfChar;
  const isSpeltInTiles = line.chars.every((char) => alphabet(char) !== undefined);
  return isSpeltInTiles && isRowOfActors(line) ? undefined : title;
}

const isLetterOrDigit = (char: string) => /[\p{L}\p{N}]/u.test(char);

/** A row with a slip in it is mostly walls and pellets, and must be reported, not dropped. */
function looksLikeARow({ title, chars, isAsWideAsARow }: FirstLine): boolean {
  const isMostlySymbols = chars.filter(isLetterOrDigit).length * 2 <= chars.length;
  const hasWalls = WALLS.test(title.replace(SERIAL_NUMBER, ''));
  const repeatsOneChar = chars.length > 2 && new Set(chars).size === 1;
  const hasPellets = isAsWideAsARow && PELLET_IN_A_ROW.test(title);
  return isMostlySymbols || hasWalls || repeatsOneChar || hasPellets;
}

/** Decides a line spelt in tile letters alone, like "Cage". The strongest clues come first. */
function isRowOfActors({ title, chars, below, isAsWideAsARow, isSetApart }: FirstLine): boolean {
  if (isHeader(below[0]) || CAPITALISED_WORD.test(title)) return false;

  const holdsTheOnlyPlayer = PLAYER.test(title) && !below.some(({ text }) => PLAYER.test(text));
  const couldBeWords = chars.every(isLetterOrDigit) && THREE_IN_A_ROW.test(title);
  if (holdsTheOnlyPlayer || !couldBeWords) return true;

  const isAboveABorder = BORDER.test(below[0].text);
  return isAsWideAsARow && !isAboveABorder && !isSetApart;
}
