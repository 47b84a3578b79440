// First, since its style sheets come before every screen's own.
import { preparePage } from './ui/settings/preparePage';
import { App } from './App';
import { spritesLoaded } from './ui/board/sprites';
import { quickReaderFor } from './ui/link/quickReader';
import { updateIfReloaded } from './ui/navigation/updates';
import { followLanguage } from './ui/settings/followLanguage';

const root = preparePage();
const fragment = location.hash;
// Without it the link goes the way of any other address, which tells of a failure to load.
const reader = quickReaderFor(fragment).catch(() => undefined);

void Promise.all([updateIfReloaded(), reader, followLanguage(), spritesLoaded]).then(
  ([reloading, read]) => reloading || root.render(<App link={read && { fragment, read }} />),
  () => document.body.append(document.querySelector('template')?.content ?? ''),
);
