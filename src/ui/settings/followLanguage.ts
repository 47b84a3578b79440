import { create } from 'zustand';
import { languageFor, LANGUAGES, type Language } from '../../messages/languages';
import { loadEarlyMessages, loadMessages } from '../language/loadMessages';
import { earlyMessages, useEarlyMessages } from '../language/earlyMessages';
import { reloadWithUpdate } from '../navigation/updates';
import { useSettings } from '../storage/settings';
import { useDialog } from '../widgets/dialogs';
import { dismissPlainToasts, toast, withdrawOffers } from '../widgets/toasts';

const wantedLanguage = () => languageFor([useSettings.getState().language, ...navigator.languages]);

/** Settings says it too, since a toast lies under an open dialog. */
export const useLanguageFailed = create(() => false);

function reportFailure(): void {
  useLanguageFailed.setState(true);
  if (useDialog.getState().dialog?.name === 'settings') return;
  const { settings, shell } = earlyMessages();
  toast(settings.languageFailed, { label: shell.reload, about: 'language', run: reloadWithUpdate });
}

/**
 * Keeps the page in the language of the settings, or else of the browser. Resolves once there are
 * early words to show, in another language if need be, and rejects if no language loads.
 */
export async function followLanguage(): Promise<void> {
  const show = async (language: Language, load = loadEarlyMessages, isStillWanted = () => true) => {
    const loaded = await load[language]();
    if (!isStillWanted()) return;
    document.documentElement.lang = language;
    dismissPlainToasts();
    withdrawOffers('language');
    useLanguageFailed.setState(false);
    useEarlyMessages.setState(loaded, true);
  };

  let wanted = wantedLanguage();
  await show(wanted).catch(async () => {
    await Promise.any(LANGUAGES.filter((other) => other !== wanted).map((other) => show(other)));
    reportFailure();
  });

  const follow = () => {
    const language = wantedLanguage();
    if (language === wanted) return;
    wanted = language;
    show(language, loadMessages, () => language === wanted).catch(reportFailure);
  };
  useSettings.subscribe(follow);
  addEventListener('languagechange', follow);
  follow();
}
