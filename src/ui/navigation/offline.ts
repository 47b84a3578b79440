import type { Messages } from '../../messages/types';
import { messages, useMessages } from '../language/messages';
import { isEmbedded } from './addresses';

/** A new version downloads in the background, and waits for a reload or for every tab to close. */
function installServiceWorker(): void {
  navigator.serviceWorker
    ?.register('offline.js', { updateViaCache: 'none' })
    .catch(() => undefined);
}

/** Has this version, and any that is on its way, keep a language for use offline. */
function keepLanguageOffline(language: string): void {
  void navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
    for (const worker of [active, waiting, installing])
      worker?.postMessage({ type: 'KEEP_LANGUAGE', language });
  });
}

/** Keeps the site, and each language that is used, for use offline. */
export function workOffline(): void {
  if (import.meta.env.PROD && !isEmbedded) installServiceWorker();
  const keep = ({ language }: Messages) => keepLanguageOffline(language);
  keep(messages());
  useMessages.subscribe(keep);
}
