import { draftOf, type Draft } from '../level/draft';
import type { Result } from '../level/problem';
import { PRESETS } from '../level/rules';
import type { Work } from '../work';
import { drawLayout } from './layout';

const LAYOUT = { width: 28, height: 31, house: true, tunnels: true, ghosts: 4 };

/**
 * The maze for a date written as YYYY-MM-DD. People compare results by date, so it asks neither the
 * bots nor the prover, which change.
 */
export function* dailyMaze(date: string): Work<Result<{ draft: Draft }>> {
  const grid = drawLayout(LAYOUT, { random: Number(date.replaceAll('-', '')) });
  yield grid.cells.length;
  return { ok: true, draft: draftOf(grid, { rules: PRESETS.arcade }) };
}
