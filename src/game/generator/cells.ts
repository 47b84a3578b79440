import { pointOf } from '../geometry';
import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';

/** The cells that are not on the border. */
export const insideOf = (grid: Grid): number[] =>
  [...grid.cells.keys()].filter((cell) => {
    const [x, y] = pointOf(grid, cell);
    return x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
  });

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
