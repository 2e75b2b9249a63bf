import type { Page } from '@playwright/test';
import { button, start } from './builder';
import { addChildren, PASSPHRASE, prepareLesson, protect, SHELF, unlock } from './follow';
import { expect } from './test';

export const unsaved = (page: Page, title: string | RegExp) => page.getByRole('group', { name: title });
export const unsavedText = (page: Page, title: string | RegExp) => unsaved(page, title).getByRole('textbox');

/** Fails this page's requests, and tells it nothing when they work again. Gives the way to mend them. */
export async function cutRequests(page: Page) {
  await page.route('**/api/**', (route) => route.abort());
  return () => page.unroute('**/api/**');
}

/** Makes a follow-up of these children, and deals their first game. */
export async function startLesson(page: Page, names: string[]) {
  await page.goto('./#/follow');
  await protect(page);
  await addChildren(page, names);
  await prepareLesson(page, 'Mardi');
  await start(page);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('raconte');
}

/** On another of the adult's devices. */
export async function openFollowUp(page: Page) {
  await page.goto('./#/follow');
  await button(page, 'Ouvrir une étagère').click();
  await page.getByLabel('Nom de l’étagère').fill(SHELF);
  await page.getByLabel('Phrase secrète', { exact: true }).fill(PASSPHRASE);
  await button(page, 'Ouvrir').click();
  await unlock(page);
  await page.getByRole('heading', { name: 'Les enfants' }).waitFor();
}

export async function eraseChild(page: Page, name: string) {
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
  await button(page, 'Effacer cet enfant').click();
  await button(page, 'Oui, continuer').click();
  await page.getByRole('heading', { name: 'Les enfants' }).waitFor();
}

/** What the browser's own database holds: each recording's name and length, and the samples of all. */
export function inDatabase(page: Page, name: 'recordings' | 'takes' = 'recordings') {
  return page.evaluate(readDatabase, name);
}

/** To be run in the page, by any driver. */
export async function readDatabase(name: string) {
  const result = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const found = (await indexedDB.databases()).find((one) => one.name?.endsWith(`.${name}`))?.name;
  if (!found) return { names: [], samples: 0, sound: 0 };
  const database = await result(indexedDB.open(found));
  const all = (store: string) => result(database.transaction(store).objectStore(store).getAll());
  const recordings = (await all('recordings')) as { name: string; samples: number }[];
  const frames = (await all('sound')) as Int16Array[];
  database.close();
  return {
    names: recordings.map(({ name }) => name).sort(),
    samples: recordings.reduce((sum, { samples }) => sum + samples, 0),
    sound: frames.reduce((sum, { length }) => sum + length, 0),
  };
}
