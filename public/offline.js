// Workbox's generated worker answers for this version's files, all but the languages.
importScripts('sw.js', 'languages.js');

const languageCache = () => caches.open(`mazemunch-languages-${registration.scope}`);
const addressesOf = (language) =>
  self.languageFiles[language].map((file) => registration.scope + file);

async function keepLanguage(language) {
  const cache = await languageCache();
  for (const address of addressesOf(language))
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
}

/** Those that earlier versions kept, or on a first visit the browser's own. */
async function keepLanguagesInUse() {
  const kept = await (await languageCache()).keys();
  const used = Object.keys(self.languageFiles).filter((language) =>
    kept.some(({ url }) => url.includes(`/language.${language}.`)),
  );
  const languages = used.length > 0 ? used : [self.languageFor(navigator.languages)];
  await Promise.all(languages.map(keepLanguage));
}

async function dropOldLanguages() {
  const cache = await languageCache();
  const current = Object.keys(self.languageFiles).flatMap(addressesOf);
  const old = (await cache.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/** The template of a saved page is fetched when first wanted, and then kept in place of any older one. */
async function fetchAndKeepPlayer(request) {
  const response = await fetch(request);
  if (response.ok) {
    const copy = response.clone();
    const name = `mazemunch-player-${registration.scope}`;
    // A full disk must not stop the page from being saved.
    await caches
      .delete(name)
      .then(async () => (await caches.open(name)).put(request, copy))
      .catch(() => undefined);
  }
  return response;
}

addEventListener('install', (event) => event.waitUntil(keepLanguagesInUse()));
addEventListener('activate', (event) => event.waitUntil(dropOldLanguages()));
addEventListener('message', (event) => {
  if (event.data.type === 'KEEP_LANGUAGE') event.waitUntil(keepLanguage(event.data.language));
});

// Any other asset is a language or that template, or is wanted by a tab opened before an update,
// for which `updates.ts` kept a copy.
addEventListener('fetch', (event) => {
  const { request } = event;
  const load = request.url.includes('/assets/player-') ? fetchAndKeepPlayer : fetch;
  if (request.url.startsWith(`${registration.scope}assets/`))
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((kept) => kept ?? load(request)),
    );
});
