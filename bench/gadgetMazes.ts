import { readFileSync } from 'node:fs';
import { readLevelText } from '../src/game/text/read';
import { randomBelow, type Chance } from '../src/game/engine/random';
import { cellsWith } from '../src/game/level/census';
import type { Draft } from '../src/game/level/draft';
import { anyTileOfChar, mirroredAcross, Tile } from '../src/game/level/tiles';

/** The mazes of a file that holds level texts with `===` lines between them. */
export const draftsIn = (file: URL): Draft[] =>
  readFileSync(file, 'utf8')
    .split(/^===\r?\n/m)
    .map(draftOfText);

export function draftOfText(text: string): Draft {
  const read = readLevelText(text);
  if (!read.ok) throw new Error(read.problem.code);
  return read.draft;
}

const SINGLES = Array.from('1122K@!=+>v$$ZU', (char) => anyTileOfChar(char)!);
/** With the mirror on, each stroke makes two, and a portal's twin is its image. */
const MIRRORED = Array.from('12K@!=>$U', (char) => anyTileOfChar(char)!);

/** A maze with gadgets put on its pellets at random, and a patch each of ice and cracked floor. */
export function sprinkled(draft: Draft, chance: Chance, isMirrored: boolean): Draft {
  const { width } = draft;
  const cells = draft.cells.slice();
  const anyPellet = () => {
    const pellets = cellsWith({ ...draft, cells }, Tile.pellet);
    return pellets[randomBelow(chance, pellets.length)];
  };
  const paint = (cell: number, tile: Tile) => {
    if (cells[cell] !== Tile.pellet) return;
    const image = cell + width - 1 - 2 * (cell % width);
    if (isMirrored && cells[image] === Tile.pellet) cells[image] = mirroredAcross(tile);
    cells[cell] = tile;
  };
  for (const tile of isMirrored ? MIRRORED : SINGLES) paint(anyPellet(), tile);
  for (const [tile, side] of [
    [Tile.ice, 6],
    [Tile.cracked, 3],
  ] as const) {
    const corner = anyPellet();
    for (let at = 0; at < side * side; at++)
      paint(corner + Math.floor(at / side) * width + (at % side), tile);
  }
  return { ...draft, cells };
}
