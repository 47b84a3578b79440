import type { Grade } from '../level/grades';
import { failure, type Failure } from '../level/problem';
import type { PresetName } from '../level/rules';

export interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly house: boolean;
  readonly tunnels: boolean;
  readonly ghosts: number;
  readonly preset: PresetName;
  /** When absent, or by turns, the preset's speeds are kept, however hard that is. */
  readonly difficulty?: Grade;
  readonly seed: number;
}

export const DEFAULT_RECIPE: Recipe = {
  width: 28,
  height: 31,
  house: true,
  tunnels: true,
  ghosts: 4,
  preset: 'arcade',
  seed: 1,
};

export const RECIPE_LIMITS = { least: 9, leastWithHouse: 17, most: 128, ghosts: 64 } as const;

export function refuseRecipe({ width, height, house, ghosts }: Recipe): Failure | undefined {
  const least = house ? RECIPE_LIMITS.leastWithHouse : RECIPE_LIMITS.least;
  const { most } = RECIPE_LIMITS;
  if (Math.min(width, height) < least || Math.max(width, height) > most)
    return failure({ code: 'bad-recipe', least, most, house });
  if (ghosts <= RECIPE_LIMITS.ghosts) return undefined;
  return failure({ code: 'bad-recipe', ghosts: RECIPE_LIMITS.ghosts });
}
