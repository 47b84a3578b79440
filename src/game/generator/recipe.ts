import type { Grade } from '../level/grades';
import { LIMITS } from '../level/limits';
import { failure, type Failure } from '../level/problem';
import type { PresetName } from '../level/rules';
import type { Kit } from './kits';
import type { Style } from './styles';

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
  readonly style: Style;
  readonly gadgets: readonly Kit[];
  /**
   * Asks for a puzzle whose shortest solution has this many steps. It is no bigger than the size,
   * and heeds nothing else but the gadgets and the seed.
   */
  readonly depth?: number;
}

export const DEFAULT_RECIPE: Recipe = {
  width: 28,
  height: 31,
  house: true,
  tunnels: true,
  ghosts: 4,
  preset: 'arcade',
  seed: 1,
  style: 'arcade',
  gadgets: [],
};

export const DEFAULT_PUZZLE = { depth: 24, gadgets: ['key', 'switch'] } as const;
export const DEPTHS = { least: 8, most: 80 } as const;

export const RECIPE_LIMITS = { least: 9, leastWithHouse: 17, most: 128, ghosts: 64 } as const;
const PUZZLE_SIDES = { least: 5, most: LIMITS.side };

export function refuseRecipe({ width, height, house, ghosts, depth }: Recipe): Failure | undefined {
  if (depth !== undefined)
    return Math.min(width, height) < PUZZLE_SIDES.least
      ? failure({ code: 'bad-recipe', ...PUZZLE_SIDES, house: false })
      : undefined;
  const least = house ? RECIPE_LIMITS.leastWithHouse : RECIPE_LIMITS.least;
  const { most } = RECIPE_LIMITS;
  if (Math.min(width, height) < least || Math.max(width, height) > most)
    return failure({ code: 'bad-recipe', least, most, house });
  if (ghosts <= RECIPE_LIMITS.ghosts) return undefined;
  return failure({ code: 'bad-recipe', ghosts: RECIPE_LIMITS.ghosts });
}
