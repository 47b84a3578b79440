import { CopyPlus, Download, Pencil, Share2, TextCursorInput, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { cleanName, type Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { validate } from '../../game/level/levelMap';
import { LIMITS } from '../../game/level/limits';
import { describeTime } from '../../messages/describeTime';
import { Thumbnail } from '../board/Thumbnail';
import { isComposing } from '../input/focus';
import { nameOf, useMessages } from '../language/messages';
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
  const t = useMessages();
  return (
    <li className="maze-card">
      <span className="thumbnail" />
      <h2>{t.library.damaged.name}</h2>
      <p className="hint">{t.library.damaged.about}</p>
      <div className="card-actions">
        <IconButton
          icon={Download}
          data-once
          label={t.library.damaged.download}
          onClick={() => download(JSON.stringify(maze), 'damaged-maze.json')}
        />
        <IconButton
          icon={Trash2}
          label={t.library.damaged.delete}
          onClick={() => binMaze(maze, t.library.damaged.name)}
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
  const t = useMessages();
  const [renaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const playable = useMemo(() => validate(draft).level !== undefined, [draft]);
  const [best] = useStored(
    bests,
    useMemo(() => fingerprint(draft), [draft]),
  );
  const name = nameOf(t, draft);
  const time = best?.timeMs === undefined ? undefined : describeTime(t, draft.rules, best.timeMs);
  const standing = playable
    ? best && t.library.card.best(best.score, time)
    : t.library.card.hasProblems;

  function rename(typed: string) {
    setRenaming(false);
    if (cleanName(typed) !== draft.name) renameMaze(record.id, cleanName(typed));
  }

  return (
    <li className="maze-card">
      <a
        href={playable ? playFragment(record.id) : editFragment(record.id)}
        aria-label={playable ? t.library.card.play(name) : t.library.card.mend(name)}
      >
        <Thumbnail draft={draft} />
      </a>
      {renaming ? (
        <input
          autoFocus
          aria-label={t.library.card.name}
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
        {draft.width} × {draft.height}
        {standing && ` · ${standing}`}
        {record.conflicted && <span className="tag">{t.library.card.secondVersion}</span>}
        {!saved && <span className="tag">{t.library.notSaved}</span>}
      </p>
      <div className="card-actions">
        <IconButton
          icon={Pencil}
          label={t.library.card.edit(name)}
          onClick={() => navigate(editFragment(record.id))}
        />
        <IconButton
          icon={Share2}
          label={t.library.card.share(name)}
          onClick={() =>
            openDialog('share', {
              shared: { kind: 'maze', draft },
              showProblems: () => navigate(editFragment(record.id)),
            })
          }
        />
        <IconButton
          ref={renameButton}
          icon={TextCursorInput}
          label={t.library.card.rename(name)}
          onClick={() => setRenaming(true)}
        />
        <IconButton
          icon={CopyPlus}
          label={t.library.card.duplicate(name)}
          onClick={({ detail }) => detail < 2 && duplicateMaze(draft)}
        />
        <IconButton
          icon={Trash2}
          label={t.library.card.delete(name)}
          onClick={() => binMaze(record, name)}
        />
      </div>
    </li>
  );
}
