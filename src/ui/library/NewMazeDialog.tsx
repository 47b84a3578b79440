import { Dices, FolderOpen, Link } from 'lucide-react';
import { useMemo, useState } from 'react';
import { DEFAULT_RECIPE, RECIPE_LIMITS, type Recipe } from '../../game/generator/recipe';
import type { Draft } from '../../game/level/draft';
import { GRADES, type Grade } from '../../game/level/grades';
import { LIMITS } from '../../game/level/limits';
import { describeProblem } from '../../messages/describe';
import { useGenerated } from '../analysis/useGenerated';
import { Thumbnail } from '../board/Thumbnail';
import { messages } from '../language/messages';
import { editNew } from '../storage/editNew';
import { chooseFiles } from '../widgets/chooseFiles';
import { Dialog } from '../widgets/Dialog';
import { openDialog } from '../widgets/dialogs';
import { Choices, NumberField, Switch, wordOptions } from '../widgets/fields';
import { TEMPLATES } from './templates';
import './library.css';

const SIZES = { Small: [11, 9], Medium: [19, 17], Arcade: [28, 31] } as const;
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
    <Dialog title="Start a maze" wide>
      <div className="size-row">
        <Choices
          legend="Size"
          value={
            sizeNames.find((name) => SIZES[name].join() === `${width},${height}`) ?? ('' as never)
          }
          options={wordOptions(sizeNames)}
          onChange={(name) => change({ width: SIZES[name][0], height: SIZES[name][1] })}
        />
        <NumberField
          label="Width"
          value={width}
          min={SMALLEST}
          max={LIMITS.side}
          onChange={(value) => change({ width: value })}
        />
        <NumberField
          label="Height"
          value={height}
          min={SMALLEST}
          max={LIMITS.side}
          onChange={(value) => change({ height: value })}
        />
      </div>
      <div className="templates">
        {TEMPLATES.map(({ label, about }, at) => (
          <Start key={label} label={label} about={about} draft={drafts[at]} first={at === 0} />
        ))}
        <Start
          label="Generated"
          about={
            made
              ? made.ok
                ? 'Proved beatable.'
                : 'Not with these options.'
              : 'Drawing and proving…'
          }
          draft={made?.ok ? made.draft : undefined}
        />
      </div>
      <p role="status" className="hint">
        {made && !made.ok && describeProblem(messages(), made.problem)}
      </p>
      <details>
        <summary>Generator options</summary>
        <div className="stack">
          <Choices<Grade | 'any'>
            legend="Difficulty"
            value={chosen.difficulty ?? 'any'}
            options={wordOptions(['any', ...GRADES])}
            onChange={(grade) => change({ difficulty: grade === 'any' ? undefined : grade })}
          />
          <NumberField
            label="Ghosts"
            value={chosen.ghosts}
            min={0}
            max={RECIPE_LIMITS.ghosts}
            onChange={(ghosts) => change({ ghosts })}
          />
          <Switch
            label="Ghost house"
            hint={fitsHouse ? undefined : `Needs ${RECIPE_LIMITS.leastWithHouse} cells each way.`}
            checked={recipe.house}
            onChange={(house) => change({ house })}
          />
          <Switch
            label="Tunnels"
            checked={chosen.tunnels}
            onChange={(tunnels) => change({ tunnels })}
          />
          <NumberField
            label="Seed"
            value={chosen.seed}
            min={0}
            max={0xffff_ffff}
            onChange={(seed) => change({ seed })}
          />
        </div>
      </details>
      <div className="row wrap">
        <button onClick={() => change({ seed: newSeed() })}>
          <Dices /> Generate another
        </button>
        <button onClick={chooseFiles}>
          <FolderOpen /> Open files
        </button>
        <button onClick={() => openDialog('paste')}>
          <Link /> Paste a link
        </button>
      </div>
    </Dialog>
  );
}
