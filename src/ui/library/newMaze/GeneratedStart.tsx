import { Dices } from 'lucide-react';
import { useMemo, useState } from 'react';
import {
  DEFAULT_PUZZLE,
  DEFAULT_RECIPE,
  RECIPE_LIMITS,
  shortageIn,
  type Recipe,
} from '../../../game/generator/recipe';
import type { Size } from '../../../game/geometry';
import { describeProblem } from '../../../messages/describe';
import { useGenerated } from '../../analysis/useGenerated';
import { useMessages } from '../../language/messages';
import { GeneratorOptions } from './GeneratorOptions';
import { StartButton } from './StartButton';
import type { KINDS } from './templates';

type Kind = keyof typeof KINDS;

const newSeed = () => Math.floor(Math.random() * 1_000_000);

/** A generated maze to start from, and the generator's options, which each kind keeps for itself. */
export function GeneratedStart({ kind, width, height }: Size & { kind: Kind }) {
  const t = useMessages();
  const words = t.newMaze;
  const [recipes, setRecipes] = useState<Record<Kind, Recipe>>(() => ({
    chase: { ...DEFAULT_RECIPE, seed: newSeed() },
    puzzle: { ...DEFAULT_RECIPE, ...DEFAULT_PUZZLE, seed: newSeed() },
  }));
  const chosen = recipes[kind];
  const change = (changes: Partial<Recipe>) =>
    setRecipes({ ...recipes, [kind]: { ...chosen, ...changes } });
  const recipe = useMemo(() => {
    const fitsHouse = Math.min(width, height) >= RECIPE_LIMITS.leastWithHouse;
    return { ...chosen, width, height, house: chosen.house && fitsHouse };
  }, [chosen, width, height]);
  const made = useGenerated('generate', recipe);
  const { depth } = recipe;
  const proved = depth === undefined ? words.proved : words.provedPuzzle(depth);
  const problem = made && !made.ok ? made.problem : undefined;
  const shortage = shortageIn(recipe);
  const noPuzzle = shortage ? words.shortage(shortage) : words.noPuzzle;
  const advice = depth === undefined ? recipe.gadgets.length > 0 && words.noChase : noPuzzle;
  return (
    <>
      <StartButton
        label={words.generated}
        about={made ? (made.ok ? proved : words.notGenerated) : words.generating}
        draft={made?.ok ? made.draft : undefined}
      />
      <p role="status" className="hint">
        {problem && ((problem.code === 'not-generated' && advice) || describeProblem(t, problem))}
      </p>
      <div className="generator">
        <details>
          <summary>{words.options}</summary>
          <GeneratorOptions recipe={recipe} change={change} />
        </details>
        <button className="quiet" onClick={() => change({ seed: newSeed() })}>
          <Dices /> {words.another}
        </button>
      </div>
    </>
  );
}
