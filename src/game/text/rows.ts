import { blankGrid, refuseGhosts, refuseSize, type Grid } from '../level/draft';
import {
  describePoint,
  failure,
  notice,
  type Point,
  type Problem,
  type Result,
} from '../level/problem';
import type { Tile } from '../level/tiles';
import { isBlank, type Line } from './lines';

export type Alphabet = (char: string) => Tile | undefined;

/** Turns lines into a grid, less empty lines, blank margins and a common indent. */
export function readRows(
  lines: readonly Line[],
  alphabet: Alphabet,
): Result<{ grid: Grid; notices: Problem[] }> {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length === 0) return failure('empty', 'There is no maze here.');
  const indent = filled.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  const width =
    filled.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0) - indent;

  // Spaces right across the maze are a row of floor; fewer are an empty line.
  const rows = lines
    .slice(lines.indexOf(filled[0]), lines.indexOf(filled[filled.length - 1]) + 1)
    .filter((line) => !isBlank(line) || line.text.length >= indent + width);
  const tooBig = refuseSize(width, rows.length);
  if (tooBig) return tooBig;

  const grid = blankGrid(width, rows.length);
  const shortRows: Point[] = [];
  for (const [y, line] of rows.entries()) {
    let x = 0;
    for (const char of line.text.slice(indent).trimEnd()) {
      const tile = alphabet(char);
      if (tile === undefined) {
        const place =
          describePoint([x, y]) + (line.number === y + 1 ? '' : ` (line ${line.number})`);
        return failure('unknown-character', `Unknown character ${showChar(char)} at ${place}.`, [
          [x, y],
        ]);
      }
      grid.cells[y * width + x++] = tile;
    }
    if (line.text.length < indent + width) shortRows.push([x, y]);
  }
  return refuseGhosts(grid) ?? { ok: true, grid, notices: shortRowNotices(shortRows, grid) };
}

export function shortRowNotices(ends: Point[], { width, height }: Grid): Problem[] {
  if (ends.length === 0) return [];
  if (height > 3 && ends.length === height - 1) {
    const long = [...ends, [0, height]].findIndex(([, y], at) => y !== at);
    const message = `Row ${long + 1} is longer than the others, which were padded with floor.`;
    return [notice('short-rows', message, [[width - 1, long]])];
  }
  const numbers = ends.map(([, y]) => y + 1);
  const more = numbers.length > 10 ? ` and ${numbers.length - 10} more` : '';
  const subject =
    ends.length === 1
      ? `Row ${numbers[0]} was`
      : `Rows ${numbers.slice(0, 10).join(', ')}${more} were`;
  return [notice('short-rows', `${subject} short, and padded with floor.`, ends)];
}

/** Quotes a character, or names one that would be invisible or would steer a terminal. */
export function showChar(char: string): string {
  if (char === '\t') return '(a tab)';
  if (char === '\ufffd') return '(from an old encoding: save the file as UTF-8)';
  if (/^[\p{L}\p{N}\p{P}\p{S}]+$/u.test(char)) return `"${char}"`;
  return `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
