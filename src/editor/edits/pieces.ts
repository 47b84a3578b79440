import { contains, pointOf, wholeOf, type Region } from '../../game/geometry';
import { blankGrid, type Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { withoutPlayers } from '../../game/level/startingAt';
import { mirroredAcross, mirroredDown, Tile, turnedClockwise } from '../../game/level/tiles';
import { shifted } from '../../game/regions';
import { renumbered } from './portals';

function sampled(width: number, height: number, tileAt: (x: number, y: number) => number): Grid {
  const grid = blankGrid(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) grid.cells[y * width + x] = tileAt(x, y);
  return grid;
}

/** A region as a grid of its own. Whatever lies off the source is floor, so this also resizes. */
export const pieceOf = (
  { width, height, cells }: Grid,
  { left, top, right, bottom }: Region,
): Grid =>
  sampled(right - left, bottom - top, (x, y) =>
    x + left >= 0 && x + left < width && y + top >= 0 && y + top < height
      ? cells[(y + top) * width + x + left]
      : Tile.floor,
  );

export const flipAcross = ({ width, height, cells }: Grid): Grid =>
  sampled(width, height, (x, y) => mirroredAcross(cells[y * width + width - 1 - x]));

export const flipDown = ({ width, height, cells }: Grid): Grid =>
  sampled(width, height, (x, y) => mirroredDown(cells[(height - 1 - y) * width + x]));

export const turnClockwise = ({ width, height, cells }: Grid): Grid =>
  sampled(height, width, (x, y) => turnedClockwise(cells[(height - 1 - x) * width + y]));

/** Copies what fits of `piece` onto `cells`, which has the shape of `grid`. */
export function overlay(
  grid: Grid,
  cells: Uint8Array,
  piece: Grid,
  left: number,
  top: number,
): Uint8Array {
  const [from, to] = [Math.max(0, -left), Math.min(piece.width, grid.width - left)];
  for (let y = Math.max(0, -top); from < to && y < Math.min(piece.height, grid.height - top); y++) {
    cells.set(
      piece.cells.subarray(y * piece.width + from, y * piece.width + to),
      (y + top) * grid.width + left + from,
    );
  }
  return cells;
}

/** The nearest floor or pellet; if possible not within `shunned`, which may be a closed house. */
function openCellNear(grid: Grid, from: number, shunned: Region): number | undefined {
  const [fromX, fromY] = pointOf(grid, from);
  let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
  grid.cells.forEach((tile, cell) => {
    if (tile !== Tile.floor && tile !== Tile.pellet) return;
    const [x, y] = pointOf(grid, cell);
    const cost =
      Math.abs(x - fromX) +
      Math.abs(y - fromY) +
      (contains(shunned, [x, y]) ? grid.cells.length : 0);
    if (cost < least) [nearest, least] = [cell, cost];
  });
  return nearest;
}

/**
 * A piece that brings a player takes the place of the one there. For any other, the player steps
 * aside. Portals whose numbers are taken get new ones.
 */
export function stamp(draft: Draft, piece: Grid, left: number, top: number): Draft {
  const bringsPlayer = piece.cells.includes(Tile.player);
  const cells = bringsPlayer ? withoutPlayers(draft.cells) : draft.cells.slice();
  const region = shifted(wholeOf(piece), left, top);
  const stamped = {
    ...draft,
    cells: overlay(draft, cells, renumbered(piece, draft, region), left, top),
  };
  const player = draft.cells.indexOf(Tile.player);
  if (bringsPlayer || player < 0 || cells.includes(Tile.player)) return stamped;
  const refuge = openCellNear(stamped, player, {
    left: left + 1,
    top: top + 1,
    right: left + piece.width - 1,
    bottom: top + piece.height - 1,
  });
  if (refuge !== undefined) cells[refuge] = Tile.player;
  return stamped;
}
