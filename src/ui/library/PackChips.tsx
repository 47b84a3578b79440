import { Layers } from 'lucide-react';
import { useMessages } from '../language/messages';
import { packs } from '../storage/packs';
import { useStored, useStoredEntries } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import { ResultsLink } from './LibraryTabs';

/** The packs, each with how many of its mazes are among `mazeIds`. */
export function PackChips({ mazeIds: present }: { mazeIds: ReadonlySet<string> }) {
  const t = useMessages();
  const all = useStoredEntries(packs)
    .map(([id, { name, mazeIds }]) => ({ id, mazeIds, name: name || t.library.pack.untitled }))
    .sort((a, b) => t.library.compareNames(a.name, b.name));
  if (all.length === 0) return null;
  return (
    <div className="row wrap" role="group" aria-label={t.library.pack.all}>
      {all.map(({ id, name, mazeIds }) => (
        <button key={id} className="pack-chip" onClick={() => openDialog('pack', { id })}>
          <Layers /> <span dir="auto">{name}</span>{' '}
          <span className="hint">{mazeIds.filter((maze) => present.has(maze)).length}</span>
          <PackTag id={id} />
        </button>
      ))}
      <ResultsLink />
    </div>
  );
}

function PackTag({ id }: { id: string }) {
  const t = useMessages();
  const [, saved] = useStored(packs, id);
  return !saved && <span className="tag">{t.library.notSaved}</span>;
}
