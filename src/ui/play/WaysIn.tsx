import { useMessages } from '../language/messages';
import { openDialog } from '../widgets/dialogs';

/** The ways into the rest of the site, at the foot of the result card of a friend's maze. */
export function WaysIn() {
  const words = useMessages().friends.waysIn;
  return (
    <div className="ways-in">
      <button className="quiet small" onClick={() => openDialog('newMaze')}>
        {words.makeOne}
      </button>
      <a className="button quiet small" href="#">
        {words.playMore}
      </a>
    </div>
  );
}
