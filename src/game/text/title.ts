import { cleanName } from '../level/draft';
import { tileOfChar } from '../level/tiles';
import { isHeader, resemblesSetting } from './headers';
import { isBlank, type Line } from './lines';

const HEADING_MARK = /^#{1,3} +(?=\p{L}[^#]*$)/u;

/** The first line as a name, when it is a title and not a row or a setting. */
export function titleOf([first, ...rest]: readonly Line[]): string | undefined {
  const below = rest.filter((line) => !isBlank(line));
  if (below.length === 0) return undefined;
  const title = cleanName(first.raw).replace(HEADING_MARK, '');
  if (isHeader(first)) return resemblesSetting(first) ? undefined : title;

  const chars = Array.from(title.normalize('NFKC').replace(/\s/g, ''));
  const wordChars = chars.filter((char) => /[\p{L}\p{N}]/u.test(char)).length;
  // A row with a slip in it is mostly walls and pellets, and must be reported, not dropped.
  if (wordChars * 2 <= chars.length || /#|%.*%/.test(title.replace(/#\d+$/, ''))) return undefined;
  if (chars.length > 2 && new Set(chars).size === 1) return undefined;
  const fitsAsRow = below.some((line) => line.text.length === first.text.length);
  if (fitsAsRow && /[.*]\S/.test(title)) return undefined;
  if (chars.some((char) => tileOfChar(char) === undefined)) return title;

  // What is left is spelt in tile letters alone, like "Cage", and could be a row of actors.
  if (isHeader(below[0]) || /[A-Z][a-z]{2}/.test(title)) return title;
  const holdsOnlyPlayer = /p/i.test(title) && !below.some((line) => /p/i.test(line.text));
  if (holdsOnlyPlayer || wordChars < chars.length || !/\S{3}/.test(title)) return undefined;
  const aboveBorder = /^\s*[#%]+\s*$/.test(below[0].text);
  const setApart = isBlank(rest[0]) && !rest.slice(1).some(isBlank);
  return aboveBorder || setApart || !fitsAsRow ? title : undefined;
}
