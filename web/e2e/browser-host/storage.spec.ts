import type { Page } from '@playwright/test';
import { banner, button, cardsOn, enterRoll, ids, lit, pick, piles } from '../support/builder';
import { eraseChild } from '../support/drafts';
import { firstTurn, storedPages } from '../support/host';
import { firstLesson } from '../support/progress';
import { makeDeck, openShelf } from '../support/shelf';
import { expect, inspect, test } from '../support/test';

async function take(page: Page, face: number) {
  await enterRoll(page, face);
  await pick(page, lit(piles(page)).first());
}

async function otherTab(page: Page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

test('a move is shown only once it is stored, and a tab closed in mid-move loses no other', async ({
  device,
}) => {
  const page = await device('tablet');
  await firstTurn(page);
  await take(page, 3);
  await expect(cardsOn(page, 'Léa')).toHaveCount(1);
  const [taken, url] = [await ids(cardsOn(page, 'Léa')), page.url()];

  // A transaction that never ends keeps the host's from beginning.
  await page.evaluate(() => {
    const opening = indexedDB.open(`veillee(${location.pathname}).host`);
    return new Promise((held) => {
      opening.onsuccess = () => {
        const store = opening.result.transaction('head', 'readwrite').objectStore('head');
        const again = () => held((store.get(0).onsuccess = again).name);
        again();
      };
    });
  });
  await page.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      Object.assign(globalThis, { isStoring: true });
      return put.apply(this, record);
    };
  });
  await enterRoll(page, 2);
  await expect.poll(() => page.workers()[0].evaluate(() => 'isStoring' in globalThis)).toBe(true);
  await expect(banner(page)).toContainText('Tom, lance le dé');
  const context = page.context();
  await page.close();

  const again = await context.newPage();
  await again.goto(url);
  await expect(banner(again)).toContainText('Tom');
  expect(await ids(cardsOn(again, 'Léa'))).toEqual(taken);
});

test('two tabs show one game, and the second goes on when the host’s closes', async ({ device }) => {
  const first = await device('tablet');
  await firstTurn(first);
  const second = await otherTab(first);
  await take(second, 3);
  await expect(cardsOn(first, 'Léa')).toHaveCount(1);
  await take(first, 2);
  await expect(cardsOn(second, 'Tom')).toHaveCount(1);
  expect(second.workers()).toEqual([]);

  await first.close();
  await take(second, 1);
  await second.reload();
  await expect(cardsOn(second, 'Léa')).toHaveCount(2);
});

test('a tab takes over from a host that is frozen, which then goes through it', async ({ device }) => {
  const first = await device('tablet');
  await firstTurn(first);
  const session = await first.context().newCDPSession(first);
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  const second = await otherTab(first);
  await take(second, 3);
  await session.send('Debugger.disable');
  await expect(cardsOn(first, 'Léa')).toHaveCount(1);
  await take(first, 2);
  await expect(cardsOn(second, 'Tom')).toHaveCount(1);
  expect(first.workers()).toEqual([]);
});

test('a full quota refuses a move and a deck, shows neither, and takes both once there is room', async ({
  device,
  server,
}) => {
  const page = await device('tablet');
  const session = await page.context().newCDPSession(page);
  const origin = new URL(server.url).origin;
  const allow = (quotaSize?: number) => session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await allow(5_000_000);
  await openShelf(page);
  await makeDeck(page, 'La ferme');
  await page.goto('./#/');
  await firstTurn(page);
  await take(page, 3);
  await expect(cardsOn(page, 'Léa')).toHaveCount(1);
  const game = page.url();

  await allow(1);
  // Chromium remembers the room that there was, until something asks for more.
  await page.evaluate(() => {
    const opening = indexedDB.open('too much');
    opening.onupgradeneeded = () => opening.result.createObjectStore('bytes').put(new Uint8Array(6e6), 0);
    return new Promise((refused) => (opening.onerror = refused));
  });
  await page.reload();
  await enterRoll(page, 2);
  await expect(page.getByText(/Cet appareil est plein/)).toBeVisible();
  await expect(banner(page)).toContainText('Tom, lance le dé');
  await inspect(page, 'site-full');
  await openShelf(page);
  await page.reload();
  await expect(page.getByRole('link', { name: 'La ferme', exact: true })).toBeVisible();
  await button(page, 'Créer un paquet').click();
  await page.getByLabel('Nom du paquet').fill('La mer');
  await button(page, 'Créer').click();
  await expect(page.getByRole('dialog')).toContainText('Cet appareil est plein');

  await allow();
  await button(page, 'Créer').click();
  await expect(banner(page)).toHaveText('La mer');
  await page.goto(game);
  await take(page, 2);
  await page.reload();
  for (const name of ['Léa', 'Tom']) await expect(cardsOn(page, name)).toHaveCount(1);
});

test('a database from a newer version is named, and left as it is', async ({ device }) => {
  const page = await device('phone');
  await firstTurn(page);
  const game = page.url();
  await page.goto('./');
  await page.evaluate(() => {
    const USER_VERSION = 63;
    const opening = indexedDB.open(`veillee(${location.pathname}).host`);
    return new Promise((changed) => {
      opening.onsuccess = () => {
        const transaction = opening.result.transaction('pages', 'readwrite');
        const first = transaction.objectStore('pages').get(0);
        first.onsuccess = () => transaction.objectStore('pages').put(first.result.with(USER_VERSION, 99), 0);
        transaction.oncomplete = () => changed(opening.result.close());
      };
    });
  });
  const before = await storedPages(page);
  await page.goto(game);
  await page.reload();
  await expect(page.getByText(/version plus récente/)).toBeVisible();
  await inspect(page, 'site-newer');
  expect((await storedPages(page)) === before).toBe(true);
});

test('a browser that cannot store says so before anything is played', async ({ device, server }) => {
  const page = await device('phone');
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    const isScript = (blob: Blob) => blob.type.includes('javascript');
    URL.createObjectURL = (blob: Blob) =>
      createObjectURL(
        isScript(blob) ? new Blob(['delete WorkerGlobalScope.prototype.indexedDB;', blob], blob) : blob,
      );
  });
  await page.reload();
  await page.getByRole('link', { name: 'Jouer avec des enfants' }).click();
  await expect(page.getByText(/ne laisse pas Veillée enregistrer/)).toBeVisible();
  await inspect(page, 'site-no-storage');

  await page.goto(`${server.url.replace('localhost', 'veillee.test')}#/fabrique`);
  await expect(page.getByText(/il lui en faut une en https/)).toBeVisible();
});

test('an erased child leaves the stored pages', async ({ device }) => {
  const page = await device('tablet');
  await firstLesson(page, ['Capucine', 'Gaspard']);
  expect((await storedPages(page)).includes('Capucine')).toBe(true);
  await eraseChild(page, 'Capucine');
  const stored = await storedPages(page);
  expect(['Capucine', 'Gaspard'].filter((name) => stored.includes(name))).toEqual(['Gaspard']);
});

test('two sites of one origin each keep their own shelf', async ({ device, server }) => {
  const one = await device('tablet');
  const other = await otherTab(one, new URL('../other/#/shelf', server.url).href);
  await openShelf(one);
  await makeDeck(one, 'La ferme');
  await makeDeck(other, 'La mer');
  for (const [page, title] of [
    [one, 'La ferme'],
    [other, 'La mer'],
  ] as const) {
    await page.goto(page.url().replace(/#.*/, '#/shelf'));
    await page.reload();
    await expect(page.getByRole('link', { name: /^La (ferme|mer)$/ })).toHaveText([new RegExp(title)]);
  }
});
