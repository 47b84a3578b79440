import { ArrowLeft } from 'lucide-react';
import { useMessages } from '../language/messages';
import { navigate } from '../navigation/route';
import { usePageTitle } from '../shell/usePageTitle';
import type { Listing } from '../storage/mazeStore';
import { BIN_DAYS } from '../storage/records';
import { BinCard } from './BinCard';
import { CardPage } from './CardPage';
import { LibraryTitle } from './LibraryTabs';

export function Bin({ listing }: { listing: Listing | undefined }) {
  const t = useMessages();
  const words = t.library.bin;
  usePageTitle(words.title);
  const bin = listing?.bin ?? [];
  return (
    <CardPage
      cards={bin.map((maze) => (
        <BinCard key={JSON.stringify(maze.id)} maze={maze} />
      ))}
    >
      <div className="library-head">
        <LibraryTitle>{words.title}</LibraryTitle>
        <p className="hint">{words.keptFor(BIN_DAYS)}</p>
        <button onClick={() => navigate('#library')}>
          <ArrowLeft /> {words.close}
        </button>
      </div>
      {listing?.available === false && (
        <p role="alert" className="finding bad">
          {t.library.unavailable}
        </p>
      )}
      {listing?.available && bin.length === 0 && <p className="notice">{words.empty}</p>}
    </CardPage>
  );
}
