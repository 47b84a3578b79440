import { Link } from 'lucide-react';
import { useMessages } from '../language/messages';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { newestFirst, played } from '../storage/playedList';
import { useStoredEntries } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import { LibraryTabs, ResultsLink } from './LibraryTabs';
import { PlayedCard } from './PlayedCard';
import './library.css';

/** The mazes and packs that were opened from links. */
export default function PlayedScreen() {
  const t = useMessages();
  usePageTitle(t.played.title);
  const entries = newestFirst(useStoredEntries(played));
  const isEmpty = entries.length === 0;
  const paste = (
    <button className={isEmpty ? 'primary' : undefined} onClick={() => openDialog('paste')}>
      <Link /> {t.importing.paste.title}
    </button>
  );
  return (
    <div className="screen library-screen">
      <TopBar />
      <main className="library">
        <div className="library-head">
          <LibraryTabs shown="#library/played" />
          <div className="row played-actions">
            {!isEmpty && paste}
            <ResultsLink />
          </div>
        </div>
        {isEmpty ? (
          <div className="notice">
            <p>{t.played.empty}</p>
            {paste}
          </div>
        ) : (
          <ul className="cards">
            {entries.map(([key, entry]) => (
              <PlayedCard key={key} fingerprint={key} entry={entry} />
            ))}
          </ul>
        )}
      </main>
    </div>
  );
}
