import { Tile } from '../level/tiles';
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

/** The .lay files of the Berkeley Pacman AI projects. */
export const BERKELEY: Dialect = {
  alphabet: (char) => TILE_OF[char.toUpperCase()],
  trimsRows: true,
};

export function looksBerkeley(lines: readonly Line[]): boolean {
  const rowsWith = (wall: string) => lines.filter(({ text }) => text.includes(wall)).length;
  return rowsWith('%') > rowsWith('#');
}
