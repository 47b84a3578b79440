import { contains, pointOf, type Region } from '../../game/geometry';
import { countTiles, type Grid } from '../../game/level/draft';
import { isGhost, Tile } from '../../game/level/tiles';
import { counted } from '../../messages/en/grammar';

/** How many tiles, other than floor, lie outside a region. */
export const tilesOutside = (grid: Grid, region: Region): number =>
  grid.cells.reduce(
    (count, tile, cell) => count + +(tile !== Tile.floor && !contains(region, pointOf(grid, cell))),
    0,
  );

/** Names the ghosts and the player on those cells that `isGone` picks, or gives '' for none. */
export function actorsLost(before: Grid, after: Grid, isGone: (cell: number) => boolean): string {
  const gone = before.cells.filter((_, cell) => isGone(cell));
  const ghosts = gone.filter(isGhost).length;
  const player = gone.includes(Tile.player) && countTiles(after).players === 0;
  return [player && 'the player', ghosts > 0 && counted(ghosts, 'ghost')]
    .filter(Boolean)
    .join(' and ');
}
