import { FolderOpen, Link } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Size } from '../../../game/geometry';
import { draftOf } from '../../../game/level/draft';
import { LIMITS } from '../../../game/level/limits';
import { useMessages } from '../../language/messages';
import { chooseFiles } from '../../widgets/chooseFiles';
import { Dialog } from '../../widgets/Dialog';
import { openDialog } from '../../widgets/dialogs';
import { Choices, NumberField } from '../../widgets/fields';
import { GeneratedStart } from './GeneratedStart';
import { StartButton } from './StartButton';
import { KINDS, SIZES } from './templates';
import './newMaze.css';

const SMALLEST = 5;
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
const SIZE_NAMES = Object.keys(SIZES) as (keyof typeof SIZES)[];

function SizeFields({ size, onChange }: { size: Size; onChange: (size: Size) => void }) {
  const words = useMessages().newMaze;
  const named = SIZE_NAMES.find(
    (name) => SIZES[name].width === size.width && SIZES[name].height === size.height,
  );
  return (
    <div className="size-row">
      <Choices
        legend={words.size}
        value={named}
        options={SIZE_NAMES.map((name) => [name, words.sizes[name]] as const)}
        onChange={(name) => onChange(SIZES[name])}
      />
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={words[side]}
          value={size[side]}
          min={SMALLEST}
          max={LIMITS.side}
          onChange={(cells) => onChange({ ...size, [side]: cells })}
        />
      ))}
    </div>
  );
}

export default function NewMazeDialog() {
  const t = useMessages();
  const words = t.newMaze;
  const [kind, setKind] = useState<keyof typeof KINDS>('chase');
  const [chosenSize, setChosenSize] = useState<Size>();
  const size = chosenSize ?? KINDS[kind].size;
  const starts = useMemo(() => {
    const { rules, templates } = KINDS[kind];
    return templates.map(([name, make]) => ({
      name,
      draft: draftOf(make(size.width, size.height), { rules }),
    }));
  }, [kind, size]);

  return (
    <Dialog title={words.title} wide>
      <div className="new-maze-choices">
        <Choices
          legend={words.kind}
          value={kind}
          options={KIND_NAMES.map((name) => [name, words.kinds[name].label] as const)}
          hint={words.kinds[kind].about}
          onChange={setKind}
        />
        <SizeFields size={size} onChange={setChosenSize} />
      </div>
      <div className="templates">
        {starts.map(({ name, draft }, at) => (
          <StartButton key={name} {...words.templates[name]} draft={draft} first={at === 0} />
        ))}
        <GeneratedStart kind={kind} {...size} />
      </div>
      <div className="row wrap">
        <button className="quiet" onClick={chooseFiles}>
          <FolderOpen /> {words.openFiles}
        </button>
        <button className="quiet" onClick={() => openDialog('paste')}>
          <Link /> {t.importing.paste.title}
        </button>
      </div>
    </Dialog>
  );
}
