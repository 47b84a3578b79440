// Workbox's generated worker answers for this version's files.
importScripts('sw.js');

// Any other asset is wanted by a tab opened before an update, for which `updates.ts` kept a copy.
addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.url.startsWith(`${registration.scope}assets/`))
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
});
