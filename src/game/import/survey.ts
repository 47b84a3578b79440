import type { Failure } from '../level/problem';
import { refuseSize } from '../level/refusals';
import { isBlank, type Line } from '../text/lines';

export type Layout = 'characters' | 'separated';

/** A grid in an alphabet that is not known yet. */
export interface Survey {
  readonly rows: readonly (readonly string[])[];
  /** Commonest first. */
  readonly symbols: readonly { readonly symbol: string; readonly count: number }[];
  /** Why it has no rows, if it stands for a grid that could not be read. */
  readonly refusal?: Failure;
}

/** How many lines to drop above and below the grid. Empty lines are not counted. */
export interface Trim {
  readonly top: number;
  readonly bottom: number;
}

export interface ForeignGrid {
  readonly lines: readonly Line[];
  readonly layout: Layout;
  readonly suggestedTrim: Trim;
}

export interface FoundGrid {
  readonly survey: Survey;
  readonly name?: string;
  /** The lines that it was cut from, where dropping more or fewer of them makes sense. */
  readonly lines?: ForeignGrid;
}

/** A grid, or why one that is surely there cannot be had. */
export type Finding = FoundGrid | Failure;

/** Gives every grid of its own kind in a text, and none for a text of another kind. */
export type Reader = (text: string) => Finding[];

const MOST_SYMBOLS: Record<Layout, number> = { characters: 32, separated: 64 };

/** Commas, semicolons and tabs mark empty cells too; spaces only separate. */
export function tokensOf({ text }: Pick<Line, 'text'>): string[] {
  if (!/[,;\t]/.test(text.trim())) return text.trim().split(/\s+/);
  return text
    .trimEnd()
    .replace(/[,;]$/, '')
    .split(/[,;\t]/)
    .map((token) => token.trim() || ' ');
}

export function isSeparated(line: Pick<Line, 'text'>): boolean {
  const tokens = tokensOf(line);
  return tokens.length > 1 && tokens.every((token) => /^(-?\d+|.)$/u.test(token));
}

export function tally<T>(values: Iterable<T>): [value: T, count: number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export const widthOf = (rows: readonly { length: number }[]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

export const cellCount = (symbols: Survey['symbols']): number =>
  symbols.reduce((sum, { count }) => sum + count, 0);

export const refuseSurvey = ({ rows, refusal }: Survey): Failure | undefined =>
  refusal ?? refuseSize(widthOf(rows), rows.length);

function splitLines(lines: readonly Line[], layout: Layout): string[][] {
  if (layout === 'separated') return lines.map(tokensOf);
  const indent = lines.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  return lines.map(({ text }) => Array.from(text.slice(indent).trimEnd()));
}

/** A symbol is any string: a character, a number, a word or a colour. A blank cell is a space. */
export const surveyOf = (rows: Survey['rows']): Survey => ({
  rows,
  symbols: tally(rows.flat()).map(([symbol, count]) => ({ symbol, count })),
});

export const surveyLines = (lines: readonly Line[], layout: Layout): Survey =>
  surveyOf(splitLines(lines, layout));

export const surveyGrid = ({ lines, layout }: ForeignGrid, { top, bottom }: Trim): Survey =>
  surveyLines(lines.slice(top, Math.max(top, lines.length - bottom)), layout);

/** Finds the grid among a file's lines, or gives undefined when there is nothing like one. */
export function findGrid(all: readonly Line[]): ForeignGrid | undefined {
  const lines = all.filter((line) => !isBlank(line));
  const layout = lines.filter(isSeparated).length * 2 > lines.length ? 'separated' : 'characters';
  const rows = splitLines(lines, layout);
  const [[width, rowsOfWidth] = [0, 0]] = tally(rows.map((row) => row.length));
  if (width < 2 || rowsOfWidth < 2) return undefined;

  const commonest = tally(rows.filter((row) => row.length === width).flat()).slice(0, 3);
  const isCommon = (symbol: string) =>
    symbol === ' ' || commonest.some(([common]) => common === symbol);
  const belongs = (row: string[]) =>
    row.length === width ||
    (layout === 'characters' && row.filter(isCommon).length * 2 > Math.max(width, row.length));
  let [top, length] = [0, 0];
  for (let start = 0, end = 0; end < rows.length; end++) {
    if (!belongs(rows[end])) start = end + 1;
    else if (end + 1 - start > length) [top, length] = [start, end + 1 - start];
  }

  const grid: ForeignGrid = {
    lines,
    layout,
    suggestedTrim: { top, bottom: lines.length - top - length },
  };
  const { symbols } = surveyGrid(grid, grid.suggestedTrim);
  // Prose has many symbols and no dominant one; a maze is mostly its three commonest.
  const repetitive = cellCount(symbols.slice(0, 3)) * 2 > cellCount(symbols);
  return length >= 2 && repetitive && symbols.length <= MOST_SYMBOLS[layout] ? grid : undefined;
}
