// Keeps the narrator's clips for use with no network, in one language: both would take too much room.

/* global CLIPS */

import { cacheNames } from 'workbox-core';

const CACHE = `${cacheNames.precache}-narrator`;

const addressOf = ({ url }) => new URL(url, self.location).href;
const languageOf = (address) => /\/narrator\/(\w+)\/[^/]+$/.exec(address)?.[1];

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
  for (const lang of new Set((await cache.keys()).map(({ url }) => languageOf(url))))
    await fetchMissing(cache, lang);
}

/** The other language goes only once this one is whole, and so do an old version's clips. */
async function keepOnly(lang) {
  const cache = await caches.open(CACHE);
  const wanted = await fetchMissing(cache, lang);
  const { installing, waiting } = self.registration;
  for (const { url } of await cache.keys()) {
    const mayBeNewer = (installing || waiting) && languageOf(url) === lang;
    if (!wanted.has(url) && !mayBeNewer) await cache.delete(url);
  }
}

let last = Promise.resolve();

/** One language after the other, or each would delete what the other has fetched. */
export function keepClips(lang) {
  last = last.catch(() => undefined).then(() => keepOnly(lang));
  return last;
}
