import { KITS, type Kit } from '../../../game/generator/kits';
import { DEPTHS, RECIPE_LIMITS, type Recipe } from '../../../game/generator/recipe';
import { STYLES } from '../../../game/generator/styles';
import { GRADES, type Grade } from '../../../game/level/grades';
import { useMessages } from '../../language/messages';
import { Choices, NumberField, Switch } from '../../widgets/fields';

interface Props {
  readonly recipe: Recipe;
  readonly change: (changes: Partial<Recipe>) => void;
}

function GadgetChoices({ recipe: { gadgets, depth }, change }: Props) {
  const t = useMessages();
  const isPuzzle = depth !== undefined;
  const toggle = (kit: Kit) =>
    change({
      gadgets: gadgets.includes(kit) ? gadgets.filter((each) => each !== kit) : [...gadgets, kit],
    });
  // A puzzle always has a way out.
  const offered = KITS.filter((kit) => !isPuzzle || kit !== 'wayOut');
  return (
    <fieldset>
      <legend>{t.newMaze.gadgets}</legend>
      <div className="segments gadget-choices">
        {offered.map((kit) => (
          <label key={kit} className="choice" title={t.game.gadgets[kit].hint}>
            <input type="checkbox" checked={gadgets.includes(kit)} onChange={() => toggle(kit)} />
            {t.game.gadgets[kit].name}
          </label>
        ))}
      </div>
      {isPuzzle && <p className="hint">{t.newMaze.allNeeded}</p>}
    </fieldset>
  );
}

function ChaseOptions({ recipe, change }: Props) {
  const t = useMessages();
  const words = t.newMaze;
  const fitsHouse = Math.min(recipe.width, recipe.height) >= RECIPE_LIMITS.leastWithHouse;
  return (
    <>
      <Choices
        legend={words.style}
        value={recipe.style}
        options={STYLES.map((style) => [style, words.styles[style]] as const)}
        onChange={(style) => change({ style })}
      />
      <Choices<Grade | 'any'>
        legend={words.difficulty}
        value={recipe.difficulty ?? 'any'}
        options={[
          ['any', words.anyGrade],
          ...GRADES.map((grade) => [grade, t.game.grades[grade]] as const),
        ]}
        onChange={(grade) => change({ difficulty: grade === 'any' ? undefined : grade })}
      />
      <NumberField
        label={words.ghosts}
        value={recipe.ghosts}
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
        checked={recipe.tunnels}
        onChange={(tunnels) => change({ tunnels })}
      />
    </>
  );
}

export function GeneratorOptions({ recipe, change }: Props) {
  const words = useMessages().newMaze;
  return (
    <div className="stack">
      <GadgetChoices recipe={recipe} change={change} />
      {recipe.depth === undefined ? (
        <ChaseOptions recipe={recipe} change={change} />
      ) : (
        <NumberField
          label={words.depth}
          value={recipe.depth}
          min={DEPTHS.least}
          max={DEPTHS.most}
          onChange={(depth) => change({ depth })}
        />
      )}
      <NumberField
        label={words.seed}
        value={recipe.seed}
        min={0}
        max={0xffff_ffff}
        onChange={(seed) => change({ seed })}
      />
    </div>
  );
}
