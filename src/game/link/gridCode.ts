import { blankGrid } from '../level/draft';
import type { Grid } from '../level/grid';
import { LIMITS } from '../level/limits';
import type { Work } from '../work';
import { codeContents } from './contentCode';
import { atMost, codeNumber } from './fields';
import { codeGadgets } from './gadgetCode';
import type { Model } from './model';
import type { Coder } from './rangeCoder';
import { codeWalls } from './wallCode';

/** A smaller maze with extras is likely a puzzle, with more floor and less pattern than a chase. */
const SMALL_CELLS = 200;

/** The size, the walls, any gadgets, then what is on the other cells. It is `share` of the job. */
export function* codeGrid(
  coder: Coder,
  model: Model,
  source: Grid,
  hasExtras: boolean,
  share: number,
): Work<Grid> {
  const width = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.width - 1));
  const height = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.height - 1));
  const grid = blankGrid(width, height);
  const ask = model(coder, hasExtras && width * height < SMALL_CELLS);
  const walls = codeWalls(ask, grid, source.cells);
  yield share / 2;
  if (hasExtras) yield* codeGadgets(coder, grid, source.cells);
  codeContents(coder, ask, grid, walls, source.cells);
  yield share / 2;
  return grid;
}
