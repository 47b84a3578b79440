import { FolderOpen, Layers, Link, Plus } from 'lucide-react';
import { useState } from 'react';
import { useMessages } from '../language/messages';
import { usePageTitle } from '../shell/usePageTitle';
import { newId } from '../storage/ids';
import type { Listing } from '../storage/mazeStore';
import { chooseFiles } from '../widgets/chooseFiles';
import { openDialog } from '../widgets/dialogs';
import { BackupAdvice } from './BackupAdvice';
import { CardPage } from './CardPage';
import { LibraryFooter } from './LibraryFooter';
import { LibraryTabs } from './LibraryTabs';
import { DamagedCard, MazeCard } from './MazeCard';
import { PackChips } from './PackChips';
import { matching } from './search';

export function MyMazes({ listing }: { listing: Listing | undefined }) {
  const t = useMessages();
  usePageTitle(t.library.title);
  const [query, setQuery] = useState('');
  const { records = [], damaged = [], bin = [], unsaved } = listing ?? {};
  const hasMazes = records.length > 0;
  const cards = [
    ...damaged.map((maze) => <DamagedCard key={JSON.stringify(maze.id)} maze={maze} />),
    ...matching(t, records, query).map((record) => (
      <MazeCard key={record.id} record={record} saved={!unsaved?.has(record.id)} />
    )),
  ];
  return (
    <>
      <CardPage cards={cards}>
        <div className="library-head">
          <LibraryTabs shown="#library" />
          {hasMazes && (
            <input
              type="search"
              aria-label={t.library.search}
              placeholder={t.library.searchAmong(records.length)}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          )}
          <div className="row wrap library-actions">
            <button onClick={() => openDialog('paste')}>
              <Link /> {t.importing.paste.title}
            </button>
            <button onClick={chooseFiles}>
              <FolderOpen /> {t.library.import}
            </button>
            {hasMazes && (
              <button onClick={() => openDialog('pack', { id: newId() })}>
                <Layers /> {t.library.pack.new}
              </button>
            )}
          </div>
        </div>
        {listing?.available === false ? (
          <p role="alert" className="finding bad">
            {t.library.unavailable}
          </p>
        ) : (
          hasMazes && <BackupAdvice />
        )}
        {listing && <PackChips mazeIds={new Set(records.map(({ id }) => id))} />}
        {listing?.available && cards.length === 0 && (
          <div className="notice">
            <p>{hasMazes ? t.library.noMatch : t.library.empty}</p>
            {!hasMazes && (
              <button className="primary" onClick={() => openDialog('newMaze')}>
                <Plus /> {t.library.makeFirst}
              </button>
            )}
          </div>
        )}
      </CardPage>
      <LibraryFooter binned={bin.length} />
    </>
  );
}
