import { ArchiveRestore, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages, nameOf } from '../language/messages';
import { asRecord, daysLeftInBin, draftOfText, type Stored } from '../storage/records';
import { IconButton } from '../widgets/IconButton';
import { eraseMaze, restoreMaze } from './actions';

export function BinCard({ maze }: { maze: Stored }) {
  const t = useMessages();
  const text = asRecord(maze)?.text ?? '';
  const draft = useMemo(() => draftOfText(text), [text]);
  const name = draft ? nameOf(t, draft) : t.library.damaged.name;
  return (
    <li className="maze-card">
      {draft ? <Thumbnail draft={draft} /> : <span className="thumbnail" />}
      <h2 dir="auto">{name}</h2>
      <p className="hint">{t.library.bin.daysLeft(daysLeftInBin(maze))}</p>
      <div className="card-actions">
        <button
          className="quiet"
          aria-label={t.library.bin.restoreMaze(name)}
          onClick={() => restoreMaze(maze)}
        >
          <ArchiveRestore /> {t.library.bin.restore}
        </button>
        <IconButton
          icon={Trash2}
          label={t.library.bin.erase(name)}
          onClick={() => eraseMaze(maze, name)}
        />
      </div>
    </li>
  );
}
