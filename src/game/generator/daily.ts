import type { Draft } from '../level/draft';
import type { Result } from '../level/problem';
import type { Work } from '../work';
import { generate } from './generate';
import { DEFAULT_RECIPE } from './recipe';

/** The maze for a date written as YYYY-MM-DD: the same for everyone. */
export const dailyMaze = (date: string): Work<Result<{ draft: Draft }>> =>
  generate({ ...DEFAULT_RECIPE, difficulty: 'medium', seed: Number(date.replaceAll('-', '')) });
