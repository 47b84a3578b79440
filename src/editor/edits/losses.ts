import { contains, pointOf, type Region } from '../../game/geometry';
import { cellsWith } from '../../game/level/census';
import { countTiles } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { isGhost, Tile, TILES } from '../../game/level/tiles';

const ACTORS = TILES.map(({ tile }) => tile).filter(
  (tile) => tile === Tile.player || isGhost(tile),
);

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
  const actors = ACTORS.flatMap((tile) => cellsWith(before, tile));
  const gone = actors.filter(isGone).map((cell) => before.cells[cell]);
  const ghosts = gone.filter(isGhost).length;
  const player = gone.includes(Tile.player) && countTiles(after).players === 0;
  return player || ghosts > 0 ? { player, ghosts } : undefined;
}
