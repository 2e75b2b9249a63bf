// Keeps the whole site for use with no network. `tools/site/offline.js` builds it, with the list of files.
//
// A version is installed only once every file has come and matches its hash. It then waits, and the
// old version's files stay in the cache until a page of the new one has opened.

/* global FILES */

import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { fetchAndKeep, installClips, keepClips } from './narrator.js';

const REPLACED = `${cacheNames.precache}-replaced`;
const files = FILES;
const precache = new PrecacheController();
precache.addToCacheList(files);

self.addEventListener('install', precache.install);
self.addEventListener('install', (event) => event.waitUntil(installClips()));
self.addEventListener('activate', (event) => event.waitUntil(setOldFilesAside(event)));
clientsClaim();
// A link that went through a mail or a social network comes back with parameters.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// The narrator's clips, and an old version's files: Chromium may put off a takeover until its page has begun a game.
registerRoute(/\/assets\//, async ({ request }) => (await caches.match(request)) ?? fetchAndKeep(request));

async function setOldFilesAside(event) {
  const [cache, replaced] = await Promise.all(
    [cacheNames.precache, REPLACED].map((name) => caches.open(name)),
  );
  const own = new Set(precache.getURLsToCacheKeys().values());
  const old = (await cache.keys()).filter(({ url }) => !own.has(url));
  // With no room for them, the page reloads when it misses one.
  await Promise.allSettled(old.map(async (file) => replaced.put(file, await cache.match(file))));
  await precache.activate(event);
}

async function missing() {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return files.filter(({ url }) => !kept.has(precache.getCacheKeyForURL(url)));
}

/** It drops an older version's files, and puts back any of its own that another site of the origin has dropped. */
async function isWhole(event, lang) {
  try {
    await caches.delete(REPLACED);
    for (const { url, integrity } of await missing())
      await precache.createHandlerBoundToURL(url)({ event, params: { integrity } });
    await keepClips(lang);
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
  if (event.data.isWholeIn)
    event.waitUntil(isWhole(event, event.data.isWholeIn).then((whole) => event.ports[0].postMessage(whole)));
});
