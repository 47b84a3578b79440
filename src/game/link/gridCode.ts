import { blankGrid, type Grid } from '../level/draft';
import { LIMITS } from '../level/limits';
import { codeContents } from './contentCode';
import { atMost, codeNumber } from './fields';
import type { Coder } from './rangeCoder';
import { codeWalls } from './wallCode';

/** The size, then where the walls are, then what is on the other cells. */
export function codeGrid(coder: Coder, source: Grid): Grid {
  const width = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.width - 1));
  const height = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.height - 1));
  const grid = blankGrid(width, height);
  codeContents(coder, grid, codeWalls(coder, grid, source.cells), source.cells);
  return grid;
}
