import { ArchiveRestore, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { counted } from '../../messages/en/grammar';
import { Thumbnail } from '../board/Thumbnail';
import { messages, nameOf } from '../language/messages';
import { asRecord, daysLeftInBin, draftOfText, type Stored } from '../storage/records';
import { IconButton } from '../widgets/IconButton';
import { eraseMaze, restoreMaze } from './actions';

export function BinCard({ maze }: { maze: Stored }) {
  const text = asRecord(maze)?.text ?? '';
  const draft = useMemo(() => draftOfText(text), [text]);
  const name = draft ? nameOf(messages(), draft) : 'Damaged maze';
  return (
    <li className="maze-card">
      {draft ? <Thumbnail draft={draft} /> : <span className="thumbnail" />}
      <h2 dir="auto">{name}</h2>
      <p className="hint">{counted(daysLeftInBin(maze), 'day')} left</p>
      <div className="card-actions">
        <button className="quiet" aria-label={`Restore ${name}`} onClick={() => restoreMaze(maze)}>
          <ArchiveRestore /> Restore
        </button>
        <IconButton
          icon={Trash2}
          label={`Delete ${name} for good`}
          onClick={() => eraseMaze(maze, name)}
        />
      </div>
    </li>
  );
}
