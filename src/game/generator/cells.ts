import { wholeOf } from '../geometry';
import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';
import { cellsIn, inset } from '../regions';

/** The cells that are not on the border. */
export const insideOf = (grid: Grid): number[] => cellsIn(grid, inset(wholeOf(grid), 1));

/** The four neighbours of a cell that is not on the border, by direction. */
export const around = ({ width }: Grid, cell: number): number[] => [
  cell + 1,
  cell - width,
  cell - 1,
  cell + width,
];

export const openAround = (grid: Grid, cell: number): number[] =>
  around(grid, cell).filter((next) => grid.cells[next] !== Tile.wall);

export const mirrorOf = ({ width }: Grid, cell: number): number =>
  cell + width - 1 - 2 * (cell % width);
