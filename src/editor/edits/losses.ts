import { contains, pointOf, type Region } from '../../game/geometry';
import { countTiles } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { isGhost, Tile } from '../../game/level/tiles';

/** How many tiles, other than floor, lie outside a region. */
export const tilesOutside = (grid: Grid, region: Region): number =>
  grid.cells.reduce(
    (count, tile, cell) => count + +(tile !== Tile.floor && !contains(region, pointOf(grid, cell))),
    0,
  );

/** The ghosts and the player on those cells that `isGone` picks, if there are any. */
export function actorsLost(
  before: Grid,
  after: Grid,
  isGone: (cell: number) => boolean,
): { player: boolean; ghosts: number } | undefined {
  const gone = before.cells.filter((_, cell) => isGone(cell));
  const ghosts = gone.filter(isGhost).length;
  const player = gone.includes(Tile.player) && countTiles(after).players === 0;
  return player || ghosts > 0 ? { player, ghosts } : undefined;
}
