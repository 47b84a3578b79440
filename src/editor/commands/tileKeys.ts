import { anyTileOfChar, Tile, TILES, VISIBLE_FLOOR } from '../../game/level/tiles';

/** V alone flips, and the other three arrows are typed with Shift too. */
const ARROW_DOWN = 'Shift+V';

/** The tile that a keystroke types: the one with that character in level text. */
export function tileOfKeystroke(keystroke: string): Tile | undefined {
  const tile = anyTileOfChar(keystroke.replace(/^Shift\+/, ''));
  return tile === Tile.arrowDown && keystroke !== ARROW_DOWN ? undefined : tile;
}

export const keystrokeOfTile = (tile: Tile): string =>
  tile === Tile.arrowDown ? ARROW_DOWN : TILES[tile].char.replace(' ', VISIBLE_FLOOR);
