// First, since its style sheets come before every screen's own.
import { preparePage } from './ui/settings/preparePage';
import { App } from './App';
import { spritesLoaded } from './ui/board/sprites';
import { updateIfReloaded } from './ui/navigation/updates';
import { followLanguage } from './ui/settings/followLanguage';

const root = preparePage();

void Promise.all([updateIfReloaded(), followLanguage(), spritesLoaded]).then(
  ([reloading]) => reloading || root.render(<App />),
  () => document.body.append(document.querySelector('template')?.content ?? ''),
);
