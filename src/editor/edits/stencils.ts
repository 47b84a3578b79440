import { blankGrid } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { Tile, tileOfChar } from '../../game/level/tiles';

/** With a corridor round it, and as wide as lets it sit in the exact middle of the maze. */
export function ghostHouse(mazeWidth: number): Grid {
  const house =
    mazeWidth % 2 === 0 ? ['###--###', '# GGGG #', '########'] : ['###-###', '#GG GG#', '#######'];
  const margin = ' '.repeat(house[0].length);
  const rows = [margin, ...house, margin].map((row) => ` ${row} `);
  const cells = Uint8Array.from(rows.join(''), (char) => tileOfChar(char) ?? Tile.floor);
  return { width: rows[0].length, height: rows.length, cells };
}

/** Five rows a letter, whose strokes all meet edge to edge so that the walls join. */
const LETTERS: Partial<Record<string, string>> = {
  A: '###|# #|###|# #|# #',
  B: '### |# # |####|#  #|####',
  C: '###|#  |#  |#  |###',
  D: '### |# ##|#  #|# ##|### ',
  E: '###|#  |## |#  |###',
  F: '###|#  |## |#  |#  ',
  G: '####|#   |# ##|#  #|####',
  H: '# #|# #|###|# #|# #',
  I: '###| # | # | # |###',
  J: '  #|  #|  #|# #|###',
  K: '#  #|# ##|### |# ##|#  #',
  L: '#  |#  |#  |#  |###',
  M: '#####|# # #|# # #|#   #|#   #',
  N: '### #|# # #|# # #|# # #|# ###',
  O: '###|# #|# #|# #|###',
  P: '###|# #|###|#  |#  ',
  Q: '####|#  #|#  #|####|  # ',
  R: '####|#  #|####|# # |# ##',
  S: '###|#  |###|  #|###',
  T: '###| # | # | # | # ',
  U: '# #|# #|# #|# #|###',
  V: '# #|# #|# #|###| # ',
  W: '#   #|#   #|# # #|# # #|#####',
  X: '# #|###| # |###|# #',
  Y: '# #|# #|###| # | # ',
  Z: '####|   #|####|#   |####',
  0: '###|# #|# #|# #|###',
  1: '## | # | # | # |###',
  2: '###|  #|###|#  |###',
  3: '###|  #| ##|  #|###',
  4: '# #|# #|###|  #|  #',
  5: '###|#  |###|  #|###',
  6: '###|#  |###|# #|###',
  7: '###|  #|  #|  #|  #',
  8: '###|# #|###|# #|###',
  9: '###|# #|###|  #|###',
  '!': '#|#|#| |#',
  '?': '###|  #| ##|   | # ',
  '-': '   |   |###|   |   ',
  '+': '   | # |###| # |   ',
  '.': ' | | | |#',
  ' ': ' | | | | ',
};

/** A word in wall letters, or the first character that there is no letter for. */
export function wallWord(word: string): Grid | string {
  const chars = Array.from(word.trim().normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase());
  const missing = chars.find((char) => !LETTERS[char]);
  if (missing) return missing;
  const rows = [0, 1, 2, 3, 4].map((row) =>
    chars.map((char) => LETTERS[char]?.split('|')[row]).join(' '),
  );
  const grid = blankGrid(rows[0].length, rows.length);
  grid.cells.set(Array.from(rows.join(''), (char) => (char === '#' ? Tile.wall : Tile.floor)));
  return grid;
}
