import { CopyPlus, Download, Pencil, Share2, TextCursorInput, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { cleanName, type Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { validate } from '../../game/level/levelMap';
import { LIMITS } from '../../game/level/limits';
import { Thumbnail } from '../board/Thumbnail';
import { isComposing } from '../input/focus';
import { messages, nameOf } from '../language/messages';
import { editFragment, playFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { download } from '../storage/download';
import { draftOfText, type MazeRecord, type Stored } from '../storage/records';
import { bests } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { binMaze, duplicateMaze, renameMaze } from './actions';

export function DamagedCard({ maze }: { maze: Stored }) {
  return (
    <li className="maze-card">
      <span className="thumbnail" />
      <h2>Damaged maze</h2>
      <p className="hint">It cannot be read, but you can keep what is left.</p>
      <div className="card-actions">
        <IconButton
          icon={Download}
          label="Download what is left"
          onClick={() => download(JSON.stringify(maze), 'damaged-maze.json')}
        />
        <IconButton
          icon={Trash2}
          label="Delete damaged maze"
          onClick={() => binMaze(maze, 'Damaged maze')}
        />
      </div>
    </li>
  );
}

interface Props {
  readonly record: MazeRecord;
  readonly saved: boolean;
}

export function MazeCard({ record, saved }: Props) {
  const draft = useMemo(() => draftOfText(record.text), [record.text]);
  return draft ? (
    <ReadableCard record={record} saved={saved} draft={draft} />
  ) : (
    <DamagedCard maze={record} />
  );
}

function ReadableCard({ record, saved, draft }: Props & { draft: Draft }) {
  const [renaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const playable = useMemo(() => validate(draft).level !== undefined, [draft]);
  const [best] = useStored(
    bests,
    useMemo(() => fingerprint(draft), [draft]),
  );
  const name = nameOf(messages(), draft);

  function rename(typed: string) {
    setRenaming(false);
    if (cleanName(typed) !== draft.name) renameMaze(record.id, cleanName(typed));
  }

  return (
    <li className="maze-card">
      <a
        href={playable ? playFragment(record.id) : editFragment(record.id)}
        aria-label={`${playable ? 'Play' : 'Mend'} ${name}`}
      >
        <Thumbnail draft={draft} />
      </a>
      {renaming ? (
        <input
          autoFocus
          aria-label="Name"
          dir="auto"
          defaultValue={draft.name}
          maxLength={LIMITS.nameLength}
          onFocus={(event) => event.target.select()}
          onBlur={(event) => rename(event.target.value)}
          onKeyDown={(event) => {
            if (isComposing(event.nativeEvent) || !['Enter', 'Escape'].includes(event.key)) return;
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.value = draft.name;
            renameButton.current?.focus();
          }}
        />
      ) : (
        <h2 dir="auto">{name}</h2>
      )}
      <p className="hint">
        {draft.width} × {draft.height} ·{' '}
        {!playable
          ? 'has problems'
          : best
            ? `best ${best.score}${best.timeMs === undefined ? '' : `, ${messages().game.time(best.timeMs)}`}`
            : 'no result yet'}
        {record.conflicted && <span className="tag">Second version</span>}
        {!saved && <span className="tag">Not saved</span>}
      </p>
      <div className="card-actions">
        <IconButton
          icon={Pencil}
          label={`Edit ${name}`}
          onClick={() => navigate(editFragment(record.id))}
        />
        <IconButton
          icon={Share2}
          label={`Share ${name}`}
          onClick={() => openDialog('share', { shared: { kind: 'maze', draft } })}
        />
        <IconButton
          ref={renameButton}
          icon={TextCursorInput}
          label={`Rename ${name}`}
          onClick={() => setRenaming(true)}
        />
        <IconButton
          icon={CopyPlus}
          label={`Duplicate ${name}`}
          onClick={() => duplicateMaze(draft)}
        />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => binMaze(record, name)} />
      </div>
    </li>
  );
}
