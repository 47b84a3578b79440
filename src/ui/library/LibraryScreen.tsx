import {
  ArrowLeft,
  Download,
  FolderOpen,
  Layers,
  Link,
  ListChecks,
  Plus,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../messages/en/grammar';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { exportLibrary } from '../storage/exportLibrary';
import { newId } from '../storage/ids';
import { useHasReport } from '../storage/lastReport';
import { packs } from '../storage/packs';
import { BIN_DAYS } from '../storage/records';
import { useStored, useStoredEntries } from '../storage/storedMap';
import { useListing } from '../storage/useListing';
import { chooseFiles } from '../widgets/chooseFiles';
import { compareNames } from '../widgets/compareNames';
import { openDialog } from '../widgets/dialogs';
import { BackupAdvice } from './BackupAdvice';
import { BinCard } from './BinCard';
import { DamagedCard, MazeCard } from './MazeCard';
import { matching } from './search';
import './library.css';

const PAGE = 24;

function PackChips({ mazeIds: present }: { mazeIds: ReadonlySet<string> }) {
  const all = useStoredEntries(packs).toSorted(([, a], [, b]) => compareNames(a.name, b.name));
  if (all.length === 0) return null;
  return (
    <div className="row wrap" role="group" aria-label="Packs">
      {all.map(([id, { name, mazeIds }]) => (
        <button key={id} className="pack-chip" onClick={() => openDialog('pack', { id })}>
          <Layers /> <span dir="auto">{name || 'Untitled pack'}</span>{' '}
          <span className="hint">{mazeIds.filter((maze) => present.has(maze)).length}</span>
          <PackTag id={id} />
        </button>
      ))}
    </div>
  );
}

function PackTag({ id }: { id: string }) {
  const [, saved] = useStored(packs, id);
  return !saved && <span className="tag">Not saved</span>;
}

export default function LibraryScreen() {
  usePageTitle('My mazes');
  const listing = useListing();
  const hasReport = useHasReport();
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  const [inBin, setInBin] = useState(false);
  const { records = [], damaged = [], bin = [], unsaved } = listing ?? {};
  if (inBin && bin.length === 0) setInBin(false);
  const cards = inBin
    ? bin.map((maze) => <BinCard key={JSON.stringify(maze.id)} maze={maze} />)
    : [
        ...damaged.map((maze) => <DamagedCard key={JSON.stringify(maze.id)} maze={maze} />),
        ...matching(records, query).map((record) => (
          <MazeCard key={record.id} record={record} saved={!unsaved?.has(record.id)} />
        )),
      ];
  const showMore = () => setShown(shown + PAGE);

  return (
    <div className="screen">
      <TopBar />
      <main
        className="library"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          if (shown < cards.length && scrollHeight - scrollTop < 2 * clientHeight) showMore();
        }}
      >
        <div className="library-head">
          <h1 tabIndex={-1}>{inBin ? 'Bin' : 'My mazes'}</h1>
          {inBin ? (
            <p className="hint">Kept for {BIN_DAYS} days, with their places in packs.</p>
          ) : (
            <input
              type="search"
              aria-label="Search"
              placeholder={`Search ${counted(records.length, 'maze')}`}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          )}
          <div className="row wrap">
            {!inBin && (
              <>
                <button onClick={() => openDialog('paste')}>
                  <Link /> Paste a link
                </button>
                <button onClick={chooseFiles}>
                  <FolderOpen /> Import
                </button>
                {hasReport && (
                  <button onClick={() => openDialog('import', { incoming: [] })}>
                    <ListChecks /> Last report
                  </button>
                )}
                <button onClick={() => void exportLibrary()}>
                  <Download /> Export all
                </button>
                <button
                  disabled={records.length === 0}
                  onClick={() => openDialog('pack', { id: newId() })}
                >
                  <Layers /> New pack
                </button>
              </>
            )}
            {bin.length > 0 && (
              <button onClick={() => setInBin(!inBin)}>
                {inBin ? <ArrowLeft /> : <Trash2 />}
                {inBin ? 'Back to my mazes' : `Bin (${bin.length})`}
              </button>
            )}
          </div>
        </div>
        {listing?.available === false ? (
          <p role="alert" className="finding bad">
            This browser’s storage is blocked or is not answering, so stored mazes cannot be shown.
            You can still make mazes, and keep them as links or downloads.
          </p>
        ) : (
          !inBin && records.length > 0 && <BackupAdvice />
        )}
        {!inBin && listing && <PackChips mazeIds={new Set(records.map(({ id }) => id))} />}
        <ul className="cards">{cards.slice(0, shown)}</ul>
        {shown < cards.length && <button onClick={showMore}>Show more</button>}
        {listing?.available && cards.length === 0 && (
          <div className="notice">
            <p>
              {records.length > 0
                ? 'No maze has that name.'
                : 'Mazes that you make are kept here, in this browser. You can also drop maze files on this page.'}
            </p>
            {records.length === 0 && (
              <button className="primary" onClick={() => openDialog('newMaze')}>
                <Plus /> Make your first
              </button>
            )}
          </div>
        )}
      </main>
    </div>
  );
}
