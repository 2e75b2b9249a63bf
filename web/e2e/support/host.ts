// What the browser's host has stored, seen from a page.

import type { Page } from '@playwright/test';
import { banner, setUp, start, useRealDie } from './builder';

/** The whole database, a character a byte. */
export function storedPages(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(`veillee(${location.pathname}).host`));
    const pages = await result(database.transaction('pages').objectStore('pages').getAll());
    database.close();
    return pages.map((bytes: Uint8Array) => String.fromCharCode(...bytes)).join('');
  });
}

/** A game of La Fabrique in which Léa is about to enter a roll. */
export async function firstTurn(page: Page) {
  await setUp(page, ['Léa', 'Tom']);
  await start(page);
  await banner(page).getByText('Léa, lance le dé').waitFor();
  await useRealDie(page);
}
