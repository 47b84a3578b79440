import { RIGHT, wholeOf, type Region } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { ghostLineup } from '../../game/level/lineup';
import { Tile, TILES } from '../../game/level/tiles';
import { ASLEEP } from './actorArt';
import { memoryContext, type CanvasContext } from './canvas';
import { RESTING_GAPE, stampsFor, type Stamp, type Stamps } from './stamps';
import type { Theme } from './themes';
import { TILE_ART } from './tileArt';

/** Below this many pixels a cell has no room for detail, and is drawn as one flat colour. */
export const DETAILED_CELL = 7;

/** In all of these, the context's origin is the maze's top left corner. */
export function paintTerrain(
  context: CanvasContext,
  stamps: Stamps,
  grid: Grid,
  region: Region,
): void {
  for (let y = Math.max(0, region.top); y < Math.min(grid.height, region.bottom); y++) {
    for (let x = Math.max(0, region.left); x < Math.min(grid.width, region.right); x++) {
      const stamp = stamps.terrain(grid, x, y);
      if (stamp) context.drawImage(stamp, x * stamps.cell, y * stamps.cell);
    }
  }
}

/** Red, green and blue, from #rrggbb, taken some of the way to white. */
const channelsOf = (colour: string, paling: number) =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) * (1 - paling) + 255 * paling);

/** A flat square has no shape, so this sets a gadget apart from walls of its own hue. */
const GADGET_PALING = 0.35;

/** One flat colour for each cell, at any scale. */
export function paintFlat(
  context: CanvasContext,
  theme: Theme,
  { width, height, cells }: Grid,
  cell: number,
): void {
  const bytes = Uint8Array.from(
    TILE_ART.flatMap(({ colour, flatOpacity }, tile) => [
      ...channelsOf(colour(theme), TILES[tile]?.group === 'gadgets' ? GADGET_PALING : 0),
      flatOpacity,
    ]),
  );
  const palette = new Uint32Array(bytes.buffer);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < cells.length; at++) pixels[at] = palette[cells[at]];
  const small = memoryContext(width, height);
  small.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = cell < 1;
  context.drawImage(small.canvas, 0, 0, width * cell, height * cell);
}

/** A maze as it stands before play, in its own colour, actors included. */
export function paintDraft(
  context: CanvasContext,
  theme: Theme,
  draft: Draft,
  cell: number,
  region = wholeOf(draft),
): void {
  const coloured = theme.inColour(draft.colour);
  if (cell < DETAILED_CELL) return paintFlat(context, coloured, draft, cell);
  const stamps = stampsFor(coloured, cell);
  const { width, cells } = draft;
  const place = (at: number, stamp: () => Stamp) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    // Actors overhang their cells a little.
    if (x < region.left - 1 || x > region.right || y < region.top - 1 || y > region.bottom) return;
    const overhang = (stamp().width - cell) / 2;
    context.drawImage(stamp(), x * cell - overhang, y * cell - overhang);
  };
  paintTerrain(context, stamps, draft, region);
  for (let at = cells.indexOf(Tile.player); at >= 0; at = cells.indexOf(Tile.player, at + 1)) {
    place(at, () => stamps.player(RIGHT, RESTING_GAPE));
  }
  for (const { cell: at, look, behaviour } of ghostLineup(draft))
    place(at, () => stamps.ghost(look, 'hunting', behaviour === 'sleeper' ? ASLEEP : RIGHT, 0));
}
