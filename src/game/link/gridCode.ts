import { blankGrid } from '../level/draft';
import type { Grid } from '../level/grid';
import { LIMITS } from '../level/limits';
import type { Work } from '../work';
import { codeContents } from './contentCode';
import { atMost, codeNumber } from './fields';
import type { Model } from './model';
import type { Coder } from './rangeCoder';
import { codeWalls } from './wallCode';

/** The size, then where the walls are, then what is on the other cells. It is `share` of the job. */
export function* codeGrid(coder: Coder, model: Model, source: Grid, share: number): Work<Grid> {
  const width = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.width - 1));
  const height = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.height - 1));
  const grid = blankGrid(width, height);
  const ask = model(coder);
  const walls = codeWalls(ask, grid, source.cells);
  yield share / 2;
  codeContents(coder, ask, grid, walls, source.cells);
  yield share / 2;
  return grid;
}
