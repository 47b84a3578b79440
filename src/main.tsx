import './ui/shell/base.css';
import './ui/widgets/widgets.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { spritesLoaded } from './ui/board/sprites';
import { watchGamepads } from './ui/input/gamepad';
import { useSettings, type Settings } from './ui/settings/settings';
import { acceptDropAndPaste } from './ui/shell/dropAndPaste';
import { isEmbedded } from './ui/shell/navigation';
import { installServiceWorker, updateIfReloaded } from './ui/shell/updates';

const applyTheme = ({ theme }: Settings) => (document.documentElement.dataset.theme = theme);
applyTheme(useSettings.getState());
useSettings.subscribe(applyTheme);
watchGamepads();
if (!isEmbedded) acceptDropAndPaste();

const root = createRoot(document.body.appendChild(document.createElement('div')));
void Promise.all([updateIfReloaded(), spritesLoaded]).then(
  ([reloading]) => reloading || root.render(<App />),
);
if (import.meta.env.PROD && !isEmbedded) addEventListener('load', installServiceWorker);
