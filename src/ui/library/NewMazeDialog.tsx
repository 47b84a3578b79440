import { Dices, FolderOpen, Link } from 'lucide-react';
import { useMemo, useState } from 'react';
import { DEFAULT_RECIPE, RECIPE_LIMITS, type Recipe } from '../../game/generator/recipe';
import type { Draft } from '../../game/level/draft';
import { GRADES, type Grade } from '../../game/level/grades';
import { LIMITS } from '../../game/level/limits';
import { describeProblem } from '../../messages/describe';
import { useGenerated } from '../analysis/useGenerated';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { editNew } from '../storage/editNew';
import { chooseFiles } from '../widgets/chooseFiles';
import { Dialog } from '../widgets/Dialog';
import { openDialog } from '../widgets/dialogs';
import { Choices, NumberField, Switch } from '../widgets/fields';
import { TEMPLATES } from './templates';
import './newMaze.css';

const SIZES = { small: [11, 9], medium: [19, 17], arcade: [28, 31] } as const;
const SMALLEST = 5;
const newSeed = () => Math.floor(Math.random() * 1_000_000);

function Start({
  label,
  about,
  draft,
  first,
}: {
  label: string;
  about: string;
  draft: Draft | undefined;
  first?: boolean;
}) {
  return (
    <button
      className="template"
      data-first={first || undefined}
      disabled={!draft}
      onClick={() => draft && editNew(draft)}
    >
      {draft ? <Thumbnail draft={draft} across={140} /> : <span className="thumbnail" />}
      <b>{label}</b>
      <span className="hint">{about}</span>
    </button>
  );
}

export default function NewMazeDialog() {
  const t = useMessages();
  const words = t.newMaze;
  const [chosen, setChosen] = useState<Recipe>(() => ({
    ...DEFAULT_RECIPE,
    width: 19,
    height: 17,
    seed: newSeed(),
  }));
  const change = (changes: Partial<Recipe>) => setChosen({ ...chosen, ...changes });
  const { width, height } = chosen;
  const fitsHouse = Math.min(width, height) >= RECIPE_LIMITS.leastWithHouse;
  const recipe = useMemo(
    () => ({ ...chosen, house: chosen.house && fitsHouse }),
    [chosen, fitsHouse],
  );
  const made = useGenerated('generate', recipe);
  const drafts = useMemo(() => TEMPLATES.map(({ make }) => make(width, height)), [width, height]);
  const sizeNames = Object.keys(SIZES) as (keyof typeof SIZES)[];

  return (
    <Dialog title={words.title} wide>
      <div className="size-row">
        <Choices
          legend={words.size}
          value={
            sizeNames.find((name) => SIZES[name].join() === `${width},${height}`) ?? ('' as never)
          }
          options={sizeNames.map((name) => [name, words.sizes[name]] as const)}
          onChange={(name) => change({ width: SIZES[name][0], height: SIZES[name][1] })}
        />
        <NumberField
          label={words.width}
          value={width}
          min={SMALLEST}
          max={LIMITS.side}
          onChange={(value) => change({ width: value })}
        />
        <NumberField
          label={words.height}
          value={height}
          min={SMALLEST}
          max={LIMITS.side}
          onChange={(value) => change({ height: value })}
        />
      </div>
      <div className="templates">
        {TEMPLATES.map(({ name }, at) => (
          <Start key={name} {...words.templates[name]} draft={drafts[at]} first={at === 0} />
        ))}
        <Start
          label={words.generated}
          about={made ? (made.ok ? words.proved : words.notGenerated) : words.generating}
          draft={made?.ok ? made.draft : undefined}
        />
      </div>
      <p role="status" className="hint">
        {made && !made.ok && describeProblem(t, made.problem)}
      </p>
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
      <div className="row wrap">
        <button onClick={() => change({ seed: newSeed() })}>
          <Dices /> {words.another}
        </button>
        <button onClick={chooseFiles}>
          <FolderOpen /> {words.openFiles}
        </button>
        <button onClick={() => openDialog('paste')}>
          <Link /> {t.importing.paste.title}
        </button>
      </div>
    </Dialog>
  );
}
