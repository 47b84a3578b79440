// First, since its style sheets come before every screen's own.
import { preparePage } from '../ui/settings/preparePage';
import { spritesLoaded } from '../ui/board/sprites';
import { inView, viewOf } from '../ui/friends/linkViews';
import { completeMessages } from '../ui/language/earlyMessages';
import { useRoute } from '../ui/navigation/route';
import { startExtras } from '../ui/play/extras';
import { followLanguage } from '../ui/settings/followLanguage';
import { Player } from './Player';

const carried = document.querySelector<HTMLMetaElement>('meta[name=mazemunch]')?.content ?? '';
// The address says only which of a pack's screens a reload comes back to.
const view = viewOf(location.hash);
const fragment = inView(carried, view === 'watch' ? undefined : view);
useRoute.setState({ fragment });

// A frame that is started from a button outside it, as on itch.io, has no keys until it asks.
focus();

const root = preparePage();
startExtras();
void Promise.all([followLanguage().then(completeMessages), spritesLoaded]).then(() =>
  root.render(<Player fragment={fragment} />),
);
