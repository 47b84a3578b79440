import { generate as generating } from '../game/generator/generate';
import { KITS } from '../game/generator/kits';
import {
  DEFAULT_PUZZLE,
  DEFAULT_RECIPE,
  DEPTHS,
  RECIPE_LIMITS,
  shortageIn,
  type Recipe,
} from '../game/generator/recipe';
import { STYLES } from '../game/generator/styles';
import { GRADES } from '../game/level/grades';
import type { LevelMap } from '../game/level/levelMap';
import { LIMITS } from '../game/level/limits';
import type { Problem } from '../game/level/problem';
import { PRESET_NAMES } from '../game/level/rules';
import { finish } from '../game/work';
import { api } from '../messages/en/api';
import { newMaze } from '../messages/en/newMaze';
import { checkChoice, checkOptions, checkWhole, MOST_SEED, shown } from './arguments';
import { playable } from './opening';
import { MazeError, remark, remarkOn, type Remark } from './problems';

export type GenerateOptions = Partial<Omit<Recipe, 'rules'>>;

const OPTIONS: readonly (keyof GenerateOptions)[] = [
  'width',
  'height',
  'ghosts',
  'house',
  'tunnels',
  'preset',
  'difficulty',
  'style',
  'gadgets',
  'seed',
  'depth',
];

/** Checks each option, and fills in those that are left out. @internal */
export function recipeOf(options: GenerateOptions): Recipe {
  checkOptions(options, OPTIONS);
  const {
    width = DEFAULT_RECIPE.width,
    height = DEFAULT_RECIPE.height,
    house = Math.min(width, height) >= RECIPE_LIMITS.leastWithHouse,
    tunnels = DEFAULT_RECIPE.tunnels,
    ghosts = DEFAULT_RECIPE.ghosts,
    preset = DEFAULT_RECIPE.preset,
    seed = DEFAULT_RECIPE.seed,
    style = DEFAULT_RECIPE.style,
    difficulty,
    depth,
    gadgets = depth === undefined ? DEFAULT_RECIPE.gadgets : DEFAULT_PUZZLE.gadgets,
  } = options;
  checkWhole('width', width, 0, LIMITS.side);
  checkWhole('height', height, 0, LIMITS.side);
  checkWhole('ghosts', ghosts, 0, LIMITS.ghosts);
  checkWhole('seed', seed, 0, MOST_SEED);
  checkWhole('depth', depth, DEPTHS.least, DEPTHS.most);
  checkChoice('house', house, [true, false]);
  checkChoice('tunnels', tunnels, [true, false]);
  checkChoice('preset', preset, PRESET_NAMES);
  checkChoice('style', style, STYLES);
  checkChoice('difficulty', difficulty, GRADES);
  if (!Array.isArray(gadgets)) throw new TypeError(api.notAList('gadgets', shown(gadgets)));
  for (const gadget of gadgets) checkChoice('gadgets', gadget, KITS);
  return { width, height, house, tunnels, ghosts, preset, seed, style, difficulty, depth, gadgets };
}

function remarkOnFailure(recipe: Recipe, problem: Problem): Remark {
  if (problem.code === 'bad-recipe') return remarkOn(problem);
  const { depth, gadgets } = recipe;
  const shortage = shortageIn(recipe);
  if (shortage) return remark('error', problem.code, newMaze.shortage(shortage));
  if (depth !== undefined) return remark('error', problem.code, api.noPuzzle(depth));
  return gadgets.length > 0 ? remark('error', problem.code, api.noChase) : remarkOn(problem);
}

/** A maze that is proved beatable, or a `MazeError`. The same options always give the same one. */
export function generate(options: GenerateOptions = {}): LevelMap {
  const recipe = recipeOf(options);
  const made = finish(generating(recipe));
  if (!made.ok) throw new MazeError([remarkOnFailure(recipe, made.problem)]);
  return playable({ ...made.draft, name: api.mazeName(recipe.seed) });
}
