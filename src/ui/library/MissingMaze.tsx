import { useMessages } from '../language/messages';
import { Notice } from '../shell/Notice';
import { useListing } from '../storage/useListing';

export function MissingMaze() {
  const t = useMessages();
  const listing = useListing();
  if (!listing) return null;
  if (!listing.available) {
    return (
      <Notice title={t.library.ownMaze.unavailable}>
        <p>{t.library.ownMaze.whyUnavailable}</p>
        <button className="primary" onClick={() => location.reload()}>
          {t.library.ownMaze.tryAgain}
        </button>
      </Notice>
    );
  }
  return (
    <Notice title={t.library.ownMaze.missing}>
      <p>{t.library.ownMaze.whyMissing}</p>
      <a className="button primary" href="#library">
        {t.library.ownMaze.seeLibrary}
      </a>
    </Notice>
  );
}
