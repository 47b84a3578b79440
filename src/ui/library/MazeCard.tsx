import { CopyPlus, Download, Pencil, Share2, TextCursorInput, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { displayName, cleanName, type Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { validate } from '../../game/level/levelMap';
import { LIMITS } from '../../game/level/limits';
import { Thumbnail } from '../board/Thumbnail';
import { openShare } from '../shell/lazyDialogs';
import { editFragment, navigate, playFragment } from '../shell/navigation';
import { download } from '../storage/download';
import { library, recordOf } from '../storage/library';
import { draftOfText, revisionOf, type MazeRecord } from '../storage/records';
import { bests } from '../storage/results';
import { formatTime } from '../widgets/formatTime';
import { IconButton } from '../widgets/IconButton';
import { toast } from '../widgets/messages';

const reportFailure = () => toast('Storage is full or blocked, so that change was not saved.');

function deleteWithUndo(stored: { id: IDBValidKey }, name: string): void {
  const undo = { label: 'Undo', run: () => void library.addAll([stored]).catch(reportFailure) };
  library.remove(stored.id).then(() => toast(`Deleted “${name}”.`, undo), reportFailure);
  document.querySelector<HTMLElement>('main h1')?.focus();
}

export function DamagedCard({ stored }: { stored: { id: IDBValidKey } }) {
  return (
    <li className="maze-card">
      <span className="thumbnail" />
      <h2>Damaged maze</h2>
      <p className="hint">It cannot be read, but you can keep what is left.</p>
      <div className="card-actions">
        <IconButton
          icon={Download}
          label="Download what is left"
          onClick={() => download(JSON.stringify(stored), 'damaged-maze.json')}
        />
        <IconButton
          icon={Trash2}
          label="Delete damaged maze"
          onClick={() => deleteWithUndo(stored, 'Damaged maze')}
        />
      </div>
    </li>
  );
}

export function MazeCard({ record }: { record: MazeRecord }) {
  const draft = useMemo(() => draftOfText(record.text), [record.text]);
  return draft ? <ReadableCard record={record} draft={draft} /> : <DamagedCard stored={record} />;
}

function ReadableCard({ record, draft }: { record: MazeRecord; draft: Draft }) {
  const [renaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const playable = useMemo(() => validate(draft).level !== undefined, [draft]);
  const best = useMemo(() => bests.get(fingerprint(draft)), [draft]);
  const name = displayName(draft);
  const save = (...write: Parameters<typeof library.save>) =>
    void library.save(...write).catch(reportFailure);

  function rename(typed: string) {
    setRenaming(false);
    if (cleanName(typed) === draft.name) return;
    save(
      recordOf(
        { ...draft, name: cleanName(typed) },
        { id: record.id, updatedAt: record.updatedAt },
      ),
      revisionOf(record),
    );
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
          defaultValue={draft.name}
          maxLength={LIMITS.nameLength}
          onFocus={(event) => event.target.select()}
          onBlur={(event) => rename(event.target.value)}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.value = draft.name;
            renameButton.current?.focus();
          }}
        />
      ) : (
        <h2>{name}</h2>
      )}
      <p className="hint">
        {draft.width} × {draft.height} ·{' '}
        {!playable
          ? 'has problems'
          : best
            ? `best ${best.score}${best.timeMs === undefined ? '' : `, ${formatTime(best.timeMs)}`}`
            : 'no result yet'}
        {record.conflicted && <span className="tag">Second version</span>}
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
          onClick={() => openShare({ kind: 'maze', draft })}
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
          onClick={() =>
            save(
              recordOf({
                ...draft,
                name: cleanName(
                  `${Array.from(name)
                    .slice(0, LIMITS.nameLength - 5)
                    .join('')} copy`,
                ),
              }),
            )
          }
        />
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          onClick={() => deleteWithUndo(record, name)}
        />
      </div>
    </li>
  );
}
