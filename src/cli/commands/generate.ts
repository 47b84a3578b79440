import { MOST_SEED } from '../../api/arguments';
import { generate as generateMaze, recipeOf } from '../../api/generate';
import { MazeError, remark, remarkOn } from '../../api/problems';
import { DEFAULT_PUZZLE, DEFAULT_RECIPE, DEPTHS, refuseRecipe } from '../../game/generator/recipe';
import { kitOf, KITS, type Kit } from '../../game/generator/kits';
import { STYLES } from '../../game/generator/styles';
import { GRADES } from '../../game/level/grades';
import { LIMITS } from '../../game/level/limits';
import { PRESET_NAMES, PRESETS } from '../../game/level/rules';
import { TILES } from '../../game/level/tiles';
import { writeLevelText } from '../../game/text/write';
import { cli } from '../../messages/en/cli';
import {
  choiceOption,
  EXIT,
  UsageError,
  wholeOption,
  type Command,
  type Options,
} from '../io/command';
import { warn } from '../io/report';

const VALUES = [
  'width',
  'height',
  'ghosts',
  'seed',
  'rules',
  'difficulty',
  'style',
  'gadgets',
  'depth',
];
const FOR_CHASES = ['ghosts', 'difficulty', 'style'];

const spelling = (name: string) => name.toLowerCase().replace(/[- ]/g, '');

function gadgetsOption({ gadgets }: Options): Kit[] | undefined {
  if (gadgets === undefined) return undefined;
  const names = String(gadgets).split(',').filter(spelling);
  return names.map((name) => {
    const known = TILES.find(({ gadget }) => gadget && spelling(gadget) === spelling(name));
    if (!known?.gadget) throw new UsageError(cli.generate.noGadget(name, KITS));
    return kitOf(known.gadget);
  });
}

/** The depth of a puzzle, if the options ask for one. */
function depthOption(options: Options): number | undefined {
  const { depth: typed, rules, gadgets } = options;
  if (typed === undefined && (rules !== 'puzzle' || gadgets === undefined)) return undefined;
  if (rules !== undefined && rules !== 'puzzle') throw new UsageError(cli.generate.depthByTurns);
  const depth = Number(typed ?? DEFAULT_PUZZLE.depth);
  if (!Number.isInteger(depth) || depth < DEPTHS.least || depth > DEPTHS.most)
    throw new UsageError(cli.generate.badDepth(DEPTHS.least, DEPTHS.most));
  const stray = FOR_CHASES.find((name) => options[name] !== undefined);
  if (stray) throw new UsageError(cli.generate.notForPuzzles(stray));
  return depth;
}

export const generate: Command = {
  help: cli.generate.help,
  mazes: 'none',
  options: {
    ...Object.fromEntries(VALUES.map((name) => [name, { type: 'string' }])),
    'no-house': { type: 'boolean' },
    'no-tunnels': { type: 'boolean' },
  },
  async run(_, options, terminal) {
    const recipe = recipeOf({
      width: wholeOption(options, 'width', DEFAULT_RECIPE.width, LIMITS.side),
      height: wholeOption(options, 'height', DEFAULT_RECIPE.height, LIMITS.side),
      ghosts: wholeOption(options, 'ghosts', DEFAULT_RECIPE.ghosts, LIMITS.ghosts),
      seed: wholeOption(options, 'seed', Math.floor(Math.random() * 1_000_000), MOST_SEED),
      preset: choiceOption(options, 'rules', PRESET_NAMES),
      difficulty: choiceOption(options, 'difficulty', GRADES),
      house: options['no-house'] ? false : undefined,
      tunnels: !options['no-tunnels'],
      style: choiceOption(options, 'style', STYLES),
      gadgets: gadgetsOption(options),
      depth: depthOption(options),
    });
    const refusal = refuseRecipe(recipe);
    if (refusal) throw new UsageError(remarkOn(refusal.problem).message);
    if (recipe.difficulty && PRESETS[recipe.preset].clock === 'turns')
      warn(terminal, 'generate', [remark('notice', 'no-difficulty', cli.generate.noDifficulty)]);
    try {
      terminal.out(writeLevelText(generateMaze(recipe)));
      return EXIT.fine;
    } catch (thrown) {
      if (!(thrown instanceof MazeError)) throw thrown;
      warn(terminal, 'generate', thrown.problems);
      return EXIT.fault;
    }
  },
};
