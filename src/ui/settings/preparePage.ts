import '../shell/base.css';
import '../widgets/widgets.css';
import { createRoot, type Root } from 'react-dom/client';
import { watchHowButtonsAreReached } from '../input/focus';
import { guardHeldKeys } from '../input/heldKeys';
import { survivePageTranslation } from '../language/pageTranslation';
import { useSettings, type Settings } from '../storage/settings';
import { guardDoubleClicks } from '../widgets/doubleClicks';

/** Sets up the theme and input, for the site and a saved page alike. */
export function preparePage(): Root {
  const applyTheme = ({ theme }: Settings) => (document.documentElement.dataset.theme = theme);
  applyTheme(useSettings.getState());
  useSettings.subscribe(applyTheme);
  guardHeldKeys();
  guardDoubleClicks();
  watchHowButtonsAreReached();
  // It must see the translator's first change, which may come before the rest of the site.
  survivePageTranslation(document.body);

  return createRoot(document.body.appendChild(document.createElement('div')));
}
