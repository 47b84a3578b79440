import { Notice } from '../shell/Notice';
import { useListing } from '../storage/useListing';

export function MissingMaze() {
  const listing = useListing();
  if (!listing) return null;
  if (!listing.available) {
    return (
      <Notice title="My mazes cannot be opened">
        <p>This browser’s storage is blocked or is not answering. Nothing has been deleted.</p>
        <button className="primary" onClick={() => location.reload()}>
          Try again
        </button>
      </Notice>
    );
  }
  return (
    <Notice title="No such maze here">
      <p>
        This address points into the library of the browser that made it. To send a maze to
        somebody, or to another device, use its Share button.
      </p>
      <a className="button primary" href="#library">
        See my mazes
      </a>
    </Notice>
  );
}
