import { notice, type Problem } from '../level/problem';
import { Tile } from '../level/tiles';
import { isHeader } from '../text/headers';
import type { Line } from '../text/lines';
import type { Dialect } from '../text/read';

const TILE_OF: Partial<Record<string, Tile>> = {
  '%': Tile.wall,
  ' ': Tile.floor,
  '.': Tile.pellet,
  O: Tile.power,
  P: Tile.player,
  G: Tile.ghost,
  1: Tile.ghost,
  2: Tile.ghost,
  3: Tile.ghost,
  4: Tile.ghost,
};

/** Berkeley orders its agents by these digits, with G counting as 1. */
function orderNotices(rows: readonly Line[]): Problem[] {
  const numbers = new Set(
    rows.flatMap(({ text }) => text.replace(/g/gi, '1').match(/[1-4]/g) ?? []),
  );
  return numbers.size < 2 ? [] : [notice({ code: 'ghost-order' })];
}

/** The .lay files of the Berkeley Pacman AI projects. */
export const BERKELEY: Dialect = {
  alphabet: (char) => TILE_OF[char.toUpperCase()],
  trimsRows: true,
  notices: orderNotices,
};

export function looksBerkeley(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => !isHeader(line));
  const rowsWith = (wall: string) => rows.filter(({ text }) => text.includes(wall)).length;
  return rowsWith('%') > rowsWith('#');
}
