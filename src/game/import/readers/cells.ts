/** What the readers share: telling a maze from a table, and shaping cells into rows. */
import { LIMITS } from '../../level/limits';
import { fitName } from '../fitName';
import { cellCount, surveyOf, tally, widthOf, type FoundGrid, type Survey } from '../survey';

export type Rows = Survey['rows'];

const LEAST_SIDE = 3;
const MOST_SYMBOLS = 96;
/** In prose, the three commonest letters come to about 0.3. */
const LEAST_SHARE_OF_COMMONEST = 0.42;

/** Near enough, so that filling out the short rows adds little. */
export const isRectangular = (rows: Rows): boolean =>
  rows.reduce((sum, row) => sum + row.length, 0) > 0.6 * widthOf(rows) * rows.length;

/** Dates, versions and records repeat themselves too, but column by column. */
function hasFixedColumns(rows: Rows): boolean {
  const fixed = rows[0].filter((symbol, x) => rows.every((row) => row[x] === symbol));
  return fixed.filter((symbol) => symbol !== rows[0][0]).length * 3 > rows[0].length;
}

/** The rules of a table and the indents of a program repeat, but not the words between them. */
export function hasProse(rows: Rows): boolean {
  const lines = rows.map((row) => row.map((cell) => (cell.length === 1 ? cell : '#')).join(''));
  const words = lines.join('\n').match(/(?<= )[a-z]{2,12}(?=[ ,:])/gi) ?? [];
  return words.length > 3 && new Set(words.join('').toLowerCase()).size > 10;
}

/** A maze is roughly a rectangle, and mostly a few symbols over and over. */
function isMazeLike({ rows, symbols }: Survey): boolean {
  const width = widthOf(rows);
  const marks = symbols.filter(({ symbol }) => symbol !== ' ');
  return (
    Math.min(width, rows.length) >= LEAST_SIDE &&
    isRectangular(rows) &&
    symbols.length >= 2 &&
    symbols.length <= Math.min(MOST_SYMBOLS, cellCount(symbols) / 2) &&
    cellCount(marks.slice(0, 3)) > LEAST_SHARE_OF_COMMONEST * cellCount(marks) &&
    !marks.some(({ symbol }) => /^-?\d+\.\d/.test(symbol)) &&
    !hasFixedColumns(rows) &&
    !hasProse(rows)
  );
}

const named = (name = '') => {
  const clean = fitName(name);
  return clean ? { name: clean } : {};
};

/** These rows as a grid, or nothing if they are not like a maze. */
export function mazeIn(rows: Rows, name?: string): FoundGrid[] {
  if (rows.length < LEAST_SIDE) return [];
  const survey = surveyOf(rows);
  return isMazeLike(survey) ? [{ survey, ...named(name) }] : [];
}

export const fold = <T>(cells: readonly T[], width: number): T[][] =>
  Array.from({ length: Math.ceil(cells.length / width) }, (_, y) =>
    cells.slice(y * width, (y + 1) * width),
  );

/** Folds cells that came with no width, if some width puts a wall of one symbol round them. */
export function foldByBorder(cells: readonly string[]): Rows {
  if (cells.length > LIMITS.side ** 2) return [];
  // In a list that is mostly one value, any border would be mostly that value too.
  const commonest = (tally(cells).at(0)?.[1] ?? 0) / cells.length;
  let [best, bestShare] = [0, Math.max(0.7, commonest + 0.2)];
  for (let width = 5; width <= Math.min(LIMITS.side, cells.length / 5); width++) {
    if (cells.length % width !== 0) continue;
    const border = cells.filter(
      (_, at) => at < width || at >= cells.length - width || (at + 1) % width < 2,
    );
    const share = tally(border)[0][1] / border.length;
    if (share > bestShare) [best, bestShare] = [width, share];
  }
  return best > 0 ? fold(cells, best) : [];
}

export interface Placed {
  readonly x: number;
  readonly y: number;
  readonly symbol: string;
}

/** The smallest box round some cells. */
export function boundsOf(cells: readonly Placed[]) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, width: Math.max(0, right - left + 1), height: Math.max(0, bottom - top + 1) };
}

/** Later cells cover earlier ones, and those outside the box are dropped. */
export function paint(cells: readonly Placed[], box: ReturnType<typeof boundsOf>): Rows {
  const rows = Array.from({ length: box.height }, () => Array<string>(box.width).fill(' '));
  for (const { x, y, symbol } of cells) {
    if (rows[y - box.top]?.[x - box.left] !== undefined) rows[y - box.top][x - box.left] = symbol;
  }
  return rows;
}
