import type { Point } from '../geometry';
import { blankGrid, refuseGhosts } from '../level/draft';
import type { Grid } from '../level/grid';
import { failure, notice, type Problem, type Result } from '../level/problem';
import { refuseSize } from '../level/refusals';
import type { Tile } from '../level/tiles';
import { isBlank, type Line } from './lines';

export type Alphabet = (char: string) => Tile | undefined;

/** Turns lines into a grid, less empty lines, blank margins and a common indent. */
export function readRows(
  lines: readonly Line[],
  alphabet: Alphabet,
): Result<{ grid: Grid; notices: Problem[] }> {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length === 0) return failure({ code: 'empty' });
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
      if (tile === undefined)
        return failure({ code: 'unknown-character', char, line: line.number, cells: [[x, y]] });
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
    return [notice({ code: 'short-rows', oneLong: true, cells: [[width - 1, long]] })];
  }
  return [notice({ code: 'short-rows', oneLong: false, cells: ends })];
}
