import './ui/shell/base.css';
import './ui/widgets/widgets.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { spritesLoaded } from './ui/board/sprites';
import { watchHowButtonsAreReached } from './ui/input/focus';
import { watchGamepads } from './ui/input/gamepad';
import { guardHeldKeys } from './ui/input/heldKeys';
import { watchKeyboardLayout } from './ui/input/keyNames';
import { isEmbedded } from './ui/navigation/addresses';
import { followLanguage } from './ui/settings/followLanguage';
import { acceptDropAndPaste } from './ui/shell/dropAndPaste';
import { survivePageTranslation } from './ui/shell/pageTranslation';
import { installServiceWorker, updateIfReloaded } from './ui/shell/updates';
import { unlockSoundOnGestures } from './ui/sound/sound';
import { useSettings, type Settings } from './ui/storage/settings';
import { guardDoubleClicks } from './ui/widgets/doubleClicks';

const applyTheme = ({ theme }: Settings) => (document.documentElement.dataset.theme = theme);
applyTheme(useSettings.getState());
useSettings.subscribe(applyTheme);
guardDoubleClicks();
guardHeldKeys();
watchHowButtonsAreReached();
watchKeyboardLayout();
watchGamepads();
unlockSoundOnGestures();
if (!isEmbedded) acceptDropAndPaste();

const container = document.body.appendChild(document.createElement('div'));
survivePageTranslation(container);
const root = createRoot(container);
void Promise.all([updateIfReloaded(), followLanguage(), spritesLoaded]).then(
  ([reloading]) => reloading || root.render(<App />),
  () => document.body.append(document.querySelector('template')?.content ?? ''),
);
if (import.meta.env.PROD && !isEmbedded) addEventListener('load', installServiceWorker);
