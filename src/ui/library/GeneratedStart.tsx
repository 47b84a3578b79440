import { Dices } from 'lucide-react';
import { useMemo, useState } from 'react';
import { DEFAULT_RECIPE, RECIPE_LIMITS, type Recipe } from '../../game/generator/recipe';
import type { Size } from '../../game/geometry';
import { GRADES, type Grade } from '../../game/level/grades';
import { describeProblem } from '../../messages/describe';
import { useGenerated } from '../analysis/useGenerated';
import { useMessages } from '../language/messages';
import { Choices, NumberField, Switch } from '../widgets/fields';
import { StartButton } from './StartButton';

const newSeed = () => Math.floor(Math.random() * 1_000_000);

/** A generated chase to start from, and the generator's options. */
export function GeneratedStart({ width, height }: Size) {
  const t = useMessages();
  const words = t.newMaze;
  const [chosen, setChosen] = useState<Recipe>(() => ({ ...DEFAULT_RECIPE, seed: newSeed() }));
  const change = (changes: Partial<Recipe>) => setChosen({ ...chosen, ...changes });
  const fitsHouse = Math.min(width, height) >= RECIPE_LIMITS.leastWithHouse;
  const recipe = useMemo(
    () => ({ ...chosen, width, height, house: chosen.house && fitsHouse }),
    [chosen, width, height, fitsHouse],
  );
  const made = useGenerated('generate', recipe);
  return (
    <>
      <StartButton
        label={words.generated}
        about={made ? (made.ok ? words.proved : words.notGenerated) : words.generating}
        draft={made?.ok ? made.draft : undefined}
      />
      <p role="status" className="hint">
        {made && !made.ok && describeProblem(t, made.problem)}
      </p>
      <div className="generator">
        <details>
          <summary>{words.options}</summary>
          <div className="stack">
            <Choices<Grade | 'any'>
              legend={words.difficulty}
              value={chosen.difficulty ?? 'any'}
              options={[
                ['any', words.anyGrade],
                ...GRADES.map((grade) => [grade, t.game.grades[grade]] as const),
              ]}
              onChange={(grade) => change({ difficulty: grade === 'any' ? undefined : grade })}
            />
            <NumberField
              label={words.ghosts}
              value={chosen.ghosts}
              min={0}
              max={RECIPE_LIMITS.ghosts}
              onChange={(ghosts) => change({ ghosts })}
            />
            <Switch
              label={words.house}
              hint={fitsHouse ? undefined : words.houseNeeds(RECIPE_LIMITS.leastWithHouse)}
              checked={recipe.house}
              onChange={(house) => change({ house })}
            />
            <Switch
              label={words.tunnels}
              checked={chosen.tunnels}
              onChange={(tunnels) => change({ tunnels })}
            />
            <NumberField
              label={words.seed}
              value={chosen.seed}
              min={0}
              max={0xffff_ffff}
              onChange={(seed) => change({ seed })}
            />
          </div>
        </details>
        <button className="quiet" onClick={() => change({ seed: newSeed() })}>
          <Dices /> {words.another}
        </button>
      </div>
    </>
  );
}
