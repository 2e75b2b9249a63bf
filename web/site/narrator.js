// Keeps the narrator's clips for use with no network, in one language: both would take too much room.

/* global CLIPS, ON_DEMAND */

import { cacheNames } from 'workbox-core';

const CACHE = `${cacheNames.precache}-narrator`;

const addressOf = ({ url }) => new URL(url, self.location).href;
const languageOf = (address) => /\/narrator\/(\w+)\/[^/]+$/.exec(address)?.[1];
const onDemand = new Set(ON_DEMAND.map((url) => addressOf({ url })));

/** A model story's clips are kept as they are asked for, so that a lesson tried once speaks with no network. */
export async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.status === 200 && onDemand.has(request.url)) {
    const copy = response.clone();
    // With no room for it, it is heard all the same.
    await caches
      .open(CACHE)
      .then((cache) => cache.put(request, copy))
      .catch(() => undefined);
  }
  return response;
}

async function fetchMissing(cache, lang) {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = CLIPS.filter(({ url }) => languageOf(url) === lang);
  for (const file of wanted.filter((file) => !kept.has(addressOf(file))))
    await cache.add(new Request(file.url, { integrity: file.integrity }));
  return new Set(wanted.map(addressOf));
}

/** A new version gets its own clips before it takes over, in the language that the old one kept. */
export async function installClips() {
  const cache = await caches.open(CACHE);
  const indexes = (await cache.keys()).filter(({ url }) => url.endsWith('.json'));
  for (const lang of new Set(indexes.map(({ url }) => languageOf(url)))) await fetchMissing(cache, lang);
}

/** The other language goes only once this one is whole, and so do an old version's clips. */
async function keepOnly(lang) {
  const cache = await caches.open(CACHE);
  const wanted = await fetchMissing(cache, lang);
  const { installing, waiting } = self.registration;
  for (const { url } of await cache.keys()) {
    const mayBeNewer = (installing || waiting) && languageOf(url) === lang;
    if (!wanted.has(url) && !onDemand.has(url) && !mayBeNewer) await cache.delete(url);
  }
}

let last = Promise.resolve();

/** One language after the other, or each would delete what the other has fetched. */
export function keepClips(lang) {
  last = last.catch(() => undefined).then(() => keepOnly(lang));
  return last;
}
