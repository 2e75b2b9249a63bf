// Keeps the whole site for use with no network. `tools/site/offline.js` builds it, with the list of files.
//
// A version is installed only once every file has come and matches its hash. It then waits, and the
// old version's files stay in the cache until it takes over.

/* global FILES */

import { cacheNames, clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';

const files = FILES;

// A link that went through a mail or a social network comes back with parameters.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
clientsClaim();

async function missing() {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return files.filter(({ url }) => !kept.has(getCacheKeyForURL(url)));
}

/** Another site of the same origin may have emptied the cache. Asking for a file puts it back. */
async function isWhole(event) {
  try {
    for (const { url, integrity } of await missing())
      await createHandlerBoundToURL(url)({ event, params: { integrity } });
    return (await missing()).length === 0;
  } catch {
    return false;
  }
}

async function takeOverIfAlone() {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1)
    await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
  if (event.data === 'is-whole')
    event.waitUntil(isWhole(event).then((whole) => event.ports[0].postMessage(whole)));
});
