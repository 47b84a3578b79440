import { Download, FolderOpen, Layers, ListChecks, Plus } from 'lucide-react';
import { useState } from 'react';
import { countOf } from '../../game/level/problem';
import { useLastReport } from '../import/lastReport';
import { chooseFiles, openImport, openNewMaze } from '../shell/lazyDialogs';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { writeBackup } from '../storage/backup';
import { download } from '../storage/download';
import { library } from '../storage/library';
import { packs } from '../storage/packs';
import { newId } from '../storage/ids';
import { openDialog } from '../widgets/dialogs';
import { DamagedCard, MazeCard } from './MazeCard';
import { PackDialog } from './PackDialog';
import { matching } from './search';
import { useListing } from './useListing';
import './library.css';

const PAGE = 24;

export default function LibraryScreen() {
  usePageTitle('My mazes');
  const listing = useListing();
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  const [allPacks, setAllPacks] = useState(() => packs.entries());
  const hasReport = useLastReport(({ entries }) => entries !== undefined);
  const { records = [], damaged = [] } = listing ?? {};
  const found = matching(records, query);
  const showMore = () => setShown(shown + PAGE);
  const openPack = (id: string) =>
    openDialog(
      <PackDialog id={id} records={records} onChange={() => setAllPacks(packs.entries())} />,
    );

  return (
    <div className="screen">
      <TopBar />
      <main
        className="library"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          if (shown < found.length && scrollHeight - scrollTop < 2 * clientHeight) showMore();
        }}
      >
        <div className="library-head">
          <h1 tabIndex={-1}>My mazes</h1>
          <input
            type="search"
            aria-label="Search"
            placeholder={`Search ${countOf(records.length, 'maze')}`}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          <div className="row wrap">
            <button onClick={chooseFiles}>
              <FolderOpen /> Import
            </button>
            {hasReport && (
              <button onClick={() => openImport([])}>
                <ListChecks /> Last report
              </button>
            )}
            <button
              onClick={() =>
                void writeBackup(library).then((text) => download(text, 'mazemunch-library.json'))
              }
            >
              <Download /> Export all
            </button>
            <button disabled={records.length === 0} onClick={() => openPack(newId())}>
              <Layers /> New pack
            </button>
          </div>
        </div>
        {listing?.available === false && (
          <p role="alert" className="finding bad">
            This browser is blocking storage, so the library cannot be opened. You can still make
            mazes, and keep them as links or downloads.
          </p>
        )}
        {allPacks.length > 0 && (
          <div className="row wrap" role="group" aria-label="Packs">
            {allPacks.map(([id, { name, mazeIds }]) => (
              <button key={id} className="pack-chip" onClick={() => openPack(id)}>
                <Layers /> <span>{name || 'Untitled pack'}</span>{' '}
                <span className="hint">{mazeIds.length}</span>
              </button>
            ))}
          </div>
        )}
        <ul className="cards">
          {found.slice(0, shown).map((record) => (
            <MazeCard key={record.id} record={record} />
          ))}
          {damaged.map((stored, at) => (
            <DamagedCard key={at} stored={stored} />
          ))}
        </ul>
        {shown < found.length && <button onClick={showMore}>Show more</button>}
        {listing && found.length === 0 && (
          <div className="notice">
            <p>
              {records.length > 0
                ? 'No maze has that name.'
                : 'Mazes that you make are kept here, in this browser. You can also drop maze files on this page.'}
            </p>
            {records.length === 0 && (
              <button className="primary" onClick={openNewMaze}>
                <Plus /> Make your first
              </button>
            )}
          </div>
        )}
      </main>
    </div>
  );
}
