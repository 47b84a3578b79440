import { contains, pointOf, wholeOf, type Region } from '../../geometry';
import type { Draft } from '../../level/draft';
import { isPellet, Tile } from '../../level/tiles';
import { cellsIn, inset } from '../../regions';
import { around, isOnEdge, mirrorIn, overlap, type Axis } from './cells';

/** The cells that corridors may take: those selected, less the border. */
export const areaOf = (draft: Draft, within = wholeOf(draft)): Region =>
  overlap(within, inset(wholeOf(draft), 1));

const isPlain = (draft: Draft, cell: number, tile: Tile): boolean =>
  draft.cells[cell] === tile &&
  around(draft, cell).every((other) => draft.cells[other] === tile || isOnEdge(draft, other));

/**
 * What the drawing was made on: an empty grid, a room of pellets or solid rock. That shows at the
 * rim, since a picture may well be larger than what is left round it.
 */
export function backgroundOf(draft: Draft, area: Region): Tile {
  const rim = cellsIn(draft, area).filter(
    (cell) => !contains(inset(area, 1), pointOf(draft, cell)),
  );
  const [floor, pellets, rock] = [Tile.floor, Tile.pellet, Tile.wall].map(
    (tile) => rim.filter((cell) => isPlain(draft, cell, tile)).length,
  );
  if (rock > Math.max(floor, pellets, rim.length * 0.3)) return Tile.wall;
  return pellets > floor ? Tile.pellet : Tile.floor;
}

/** The cells that differ from the background, short of the border. */
export function drawnCells(draft: Draft, within?: Region): number[] {
  const area = areaOf(draft, within);
  const blank = backgroundOf(draft, area);
  return cellsIn(draft, area).filter((cell) => draft.cells[cell] !== blank);
}

/** Whether there is nothing to aim for yet, or enough is still blank to hold corridors. */
export function isUnfinished(draft: Draft, within?: Region): boolean {
  if (!draft.cells.some((tile) => isPellet(tile) || tile === Tile.wayOut)) return true;
  const area = areaOf(draft, within);
  const blank = backgroundOf(draft, area);
  const cells = cellsIn(draft, area);
  let wanted = Math.max(6, Math.min(cells.length / 12, 400));
  return cells.some((cell) => isPlain(draft, cell, blank) && --wanted <= 0);
}

const MIRRORED: readonly number[] = [Tile.floor, Tile.wall, Tile.pellet, Tile.power, Tile.door];

/** If one half is blank and a maze fills the other, the whole maze. A word is not one. */
export function withOtherHalf(draft: Draft, blank: Tile, within: Region): Draft | undefined {
  const { cells, width, height } = draft;
  const whole = wholeOf(draft);
  const isTerrain = (cell: number) => MIRRORED.includes(cells[cell]);
  const inner = cellsIn(draft, inset(whole, 1));
  const drawn = inner.filter((cell) => cells[cell] !== blank && isTerrain(cell));
  for (const axis of [0, 1] as Axis[]) {
    const [across, along] = axis ? [height, width] : [width, height];
    const offset = (cell: number) => pointOf(draft, cell)[axis] - (across - 1) / 2;
    const side = Math.sign(drawn.reduce((sum, cell) => sum + offset(cell), 0));
    const isBeyond = (cell: number) => offset(cell) * side < 0;
    const lines = (way: number) => new Set(drawn.map((cell) => pointOf(draft, cell)[way])).size;
    const fillsHalf =
      lines(1 - axis) >= (along - 4) * 0.65 && lines(axis) >= (across / 2 - 2) * 0.65;
    const couldBeWord = axis === 1 && lines(axis) <= 5;
    if (!fillsHalf || couldBeWord || drawn.some((cell) => offset(cell) * side < -1)) continue;
    const mirrored = cells.map((tile, cell) => {
      if (!isBeyond(cell) || !contains(within, pointOf(draft, cell))) return tile;
      if (tile !== blank) return tile;
      const source = mirrorIn(draft, whole, axis, cell);
      if (isTerrain(source) || cells[source] === Tile.ghost) return cells[source];
      return blank === Tile.wall ? Tile.floor : blank;
    });
    return { ...draft, cells: mirrored };
  }
  return undefined;
}
