import './ui/shell/base.css';
import './ui/widgets/widgets.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { spritesLoaded } from './ui/board/sprites';
import { watchGamepads } from './ui/input/gamepad';
import { useSettings, type Settings } from './ui/settings/settings';
import { acceptDropAndPaste } from './ui/shell/dropAndPaste';
import { isEmbedded } from './ui/shell/navigation';

const applyTheme = ({ theme }: Settings) => (document.documentElement.dataset.theme = theme);
applyTheme(useSettings.getState());
useSettings.subscribe(applyTheme);
watchGamepads();
if (!isEmbedded) acceptDropAndPaste();

const root = createRoot(document.body.appendChild(document.createElement('div')));
void spritesLoaded.then(() => root.render(<App />));

// A new version waits until every tab has closed, so an update never interrupts anything.
if (import.meta.env.PROD && !isEmbedded) {
  addEventListener(
    'load',
    () => void navigator.serviceWorker?.register('sw.js').catch(() => undefined),
  );
}
