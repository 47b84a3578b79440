import { generate as generateMaze } from '../../game/generator/generate';
import {
  DEFAULT_RECIPE,
  RECIPE_LIMITS,
  refuseRecipe,
  type Recipe,
} from '../../game/generator/recipe';
import { GRADES } from '../../game/level/grades';
import { LIMITS } from '../../game/level/limits';
import { PRESET_NAMES, PRESETS } from '../../game/level/rules';
import { writeLevelText } from '../../game/text/write';
import { finish } from '../../game/work';
import { cli } from '../../messages/en/cli';
import { choiceOption, EXIT, UsageError, wholeOption, type Command } from '../io/command';
import { remark, remarkOn } from '../io/remarks';
import { warn } from '../io/report';

const VALUES = ['width', 'height', 'ghosts', 'seed', 'rules', 'difficulty'];

export const generate: Command = {
  help: cli.generate.help,
  mazes: 'none',
  options: {
    ...Object.fromEntries(VALUES.map((name) => [name, { type: 'string' }])),
    'no-house': { type: 'boolean' },
    'no-tunnels': { type: 'boolean' },
  },
  async run(_, options, terminal) {
    const width = wholeOption(options, 'width', DEFAULT_RECIPE.width, LIMITS.side);
    const height = wholeOption(options, 'height', DEFAULT_RECIPE.height, LIMITS.side);
    const recipe: Recipe = {
      width,
      height,
      ghosts: wholeOption(options, 'ghosts', DEFAULT_RECIPE.ghosts, LIMITS.ghosts),
      seed: wholeOption(options, 'seed', Math.floor(Math.random() * 1_000_000), 0xffff_ffff),
      preset: choiceOption(options, 'rules', PRESET_NAMES) ?? DEFAULT_RECIPE.preset,
      difficulty: choiceOption(options, 'difficulty', GRADES),
      house: !options['no-house'] && Math.min(width, height) >= RECIPE_LIMITS.leastWithHouse,
      tunnels: !options['no-tunnels'],
    };
    const refusal = refuseRecipe(recipe);
    if (refusal) throw new UsageError(remarkOn(refusal.problem).message);
    if (recipe.difficulty && PRESETS[recipe.preset].clock === 'turns')
      warn(terminal, 'generate', [remark('notice', 'no-difficulty', cli.generate.noDifficulty)]);
    const made = finish(generateMaze(recipe));
    if (made.ok)
      terminal.out(writeLevelText({ ...made.draft, name: cli.generate.mazeName(recipe.seed) }));
    else warn(terminal, 'generate', [remarkOn(made.problem)]);
    return made.ok ? EXIT.fine : EXIT.fault;
  },
};
