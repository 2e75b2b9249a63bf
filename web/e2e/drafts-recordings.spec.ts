import type { Page } from '@playwright/test';
import { banner, button, setUp, start, tell } from './support/builder';
import { wholeChromium } from './support/chromium';
import { eraseChild, inDatabase, openFollowUp, startLesson } from './support/drafts';
import { link, unlock } from './support/follow';
import type { Server } from './support/server';
import { type Device, expect, inspect, test } from './support/test';
import { fakeMicrophone } from './support/voice';

test.use({ launchOptions: wholeChromium(...fakeMicrophone()) });

const withMicrophone = (device: Device, { port }: Server) =>
  device('tablet', { baseURL: `http://localhost:${port}/`, permissions: ['microphone'] });

const names = async (page: Page) => (await inDatabase(page)).names;

/** Makes a method of the database's stores fail, as on a failing disk. Gives the way to mend it. */
async function breakStores(page: Page, method: 'put' | 'delete') {
  const whole = await page.evaluateHandle((method) => {
    const whole = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
    return () => Object.assign(IDBObjectStore.prototype, { [method]: whole });
  }, method);
  return () => whole.evaluate((mend) => void mend());
}

function takeIdsOff(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('veillee.recordings');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('recordings', 'readwrite').objectStore('recordings');
    const all = store.getAll();
    all.onsuccess = () => all.result.forEach((recording) => store.put({ ...recording, about: undefined }));
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
}

async function recordsOn(page: Page) {
  const timer = page.getByRole('timer');
  await expect(timer).not.toHaveText(await timer.innerText());
}

test('erasing a child reaches recordings on another device, and says so when it fails on this one', async ({
  device,
  server,
}) => {
  const tablet = await withMicrophone(device, server);
  await startLesson(tablet, ['Léa', 'Tom', 'Zoé']);
  for (const name of ['Léa', 'Tom', 'Zoé']) {
    await expect(banner(tablet)).toContainText(`${name}, raconte`);
    await button(tablet, 'Enregistrer').click();
    await recordsOn(tablet);
    await tell(tablet, name);
  }
  const phone = await device('phone', { baseURL: `http://localhost:${server.port}/` });
  await openFollowUp(phone);

  await test.step('an open page lets go of it on reconnecting', async () => {
    await button(tablet, 'Brouillon de Léa').waitFor();
    await eraseChild(phone, 'Léa');
    await server.stop();
    await server.start();
    await expect(button(tablet, 'Brouillon de Léa')).toBeHidden();
    await expect.poll(() => names(tablet)).toEqual(['Tom', 'Zoé']);
  });

  await test.step('a closed one does on its next start, even of what release 0.2.0 recorded', async () => {
    await takeIdsOff(tablet);
    await tablet.goto('about:blank');
    await eraseChild(phone, 'Tom');
    await tablet.goto('./#/');
    await expect.poll(() => names(tablet)).toEqual(['Zoé']);
  });

  await test.step('a failure is told, and the erasure is tried again', async () => {
    await link(tablet, 'Suivi des enfants').click();
    await unlock(tablet);
    const mend = await breakStores(tablet, 'delete');
    await eraseChild(tablet, 'Zoé');
    const warning = tablet.getByRole('main').getByText('L’effacement n’est pas fini');
    await expect(warning).toBeVisible();
    await expect(tablet.getByRole('log')).not.toContainText('sont effacées');
    await inspect(tablet, 'drafts-not-erased-tablet');
    await mend();
    await expect(warning).toBeHidden();
    expect(await inDatabase(tablet)).toEqual({ names: [], samples: 0, sound: 0 });
  });
});

test('a recording is whole after the database has closed and failed under it', async ({ device, server }) => {
  const page = await withMicrophone(device, server);
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...wanted) {
      addEventListener('background', () => this.close(), { once: true });
      return transaction.apply(this, wanted);
    };
  });
  await page.reload();
  await setUp(page, ['Léa'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await button(page, 'Enregistrer').click();
  await recordsOn(page);
  const warning = page.getByText('ne peut pas garder le son');

  const before = await inDatabase(page);
  await page.evaluate(() => dispatchEvent(new Event('background')));
  await expect.poll(async () => (await inDatabase(page)).sound).toBeGreaterThan(before.sound + 16_000);
  await expect(warning).toBeHidden();

  const mend = await breakStores(page, 'put');
  await expect(warning).toBeVisible();
  await recordsOn(page);
  await button(page, 'Arrêter l’enregistrement').click();
  const length = await page.getByRole('timer').innerText();
  await mend();
  await expect(warning).toBeHidden();
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(length);
  const { samples, sound } = await inDatabase(page);
  expect(sound).toBe(samples);
});
