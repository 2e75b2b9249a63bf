import type { Page } from '@playwright/test';
import { banner, button, setUp, sheet, start, tool } from './support/builder';
import { wholeChromium } from './support/chromium';
import { eraseChild, inDatabase, openFollowUp, startLesson } from './support/drafts';
import { link, unlock } from './support/follow';
import { allowRecording, hum, HUMMING, speak, stopButton, waiting, withMicrophone } from './support/studio';
import { expect, inspect, test } from './support/test';

test.use({ launchOptions: wholeChromium(...HUMMING) });
test.beforeEach(() => hum(300));

const names = async (page: Page) => (await inDatabase(page, 'takes')).names;
/** So that takes stay in the browser. */
const cutUploads = (page: Page) => page.route('**/media/*/*', (route) => route.abort());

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

/** A second of sound with its draft, as release 0.2.0 left it: with no story's id. */
function leaveOldRecording(page: Page, name: string, seat: number) {
  return page.evaluate(
    async ({ name, seat }) => {
      const opening = indexedDB.open('veillee.recordings', 1);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(['recordings', 'sound'], 'readwrite');
      const [id, table] = [seat + 1, location.hash.split('/').at(-1)];
      const draft = {
        phrases: [{ start: 0, end: 16_000, words: 'Un loup.' }],
        written: 16_000,
        finished: true,
      };
      writing
        .objectStore('recordings')
        .put({ id, table, game: 1, seat, name, date: 0, samples: 16_000, ...draft });
      for (const end of [4000, 8000, 12_000, 16_000])
        writing.objectStore('sound').put(new Int16Array(4000), [id, end]);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    { name, seat },
  );
}

test('erasing a child reaches recordings on another device, and says so when it fails on this one', async ({
  device,
  server,
}) => {
  const tablet = await withMicrophone(device, server);
  await startLesson(tablet, ['Léa', 'Tom', 'Zoé']);
  await cutUploads(tablet);
  await allowRecording(tablet);
  for (const name of ['Léa', 'Tom', 'Zoé']) {
    await expect(banner(tablet)).toContainText(`${name}, raconte`);
    await speak(tablet);
    await stopButton(tablet).click();
    await tool(tablet, /^Passer/);
  }
  await leaveOldRecording(tablet, 'Tom', 1);
  await tablet.reload();
  await button(tablet, 'Brouillon de Tom').click();
  await expect(tablet.getByRole('textbox', { name: 'Passage 1' })).toHaveValue('Un loup.');
  await expect(tablet.locator('audio')).toHaveJSProperty('duration', 1);
  await button(sheet(tablet), 'Fermer').click();
  const phone = await device('phone', { baseURL: `http://localhost:${server.port}/` });
  await openFollowUp(phone);

  await test.step('an open page lets go of it on reconnecting', async () => {
    await button(tablet, 'Écouter la voix de Léa').waitFor();
    await eraseChild(phone, 'Léa');
    await server.stop();
    await server.start();
    await expect(button(tablet, 'Écouter la voix de Léa')).toBeHidden();
    await expect.poll(() => names(tablet)).toEqual(['Tom', 'Zoé']);
  });

  await test.step('a closed one does on its next start, even of what release 0.2.0 recorded', async () => {
    await tablet.goto('about:blank');
    await eraseChild(phone, 'Tom');
    await tablet.goto('./#/');
    await expect.poll(() => names(tablet)).toEqual(['Zoé']);
    await expect.poll(() => inDatabase(tablet)).toEqual({ names: [], samples: 0, sound: 0 });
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
    expect(await inDatabase(tablet, 'takes')).toEqual({ names: [], samples: 0, sound: 0 });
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
  await cutUploads(page);
  await allowRecording(page);
  await speak(page);
  const warning = page.getByText('refuse de garder le son');

  const before = await waiting(page);
  await page.evaluate(() => dispatchEvent(new Event('background')));
  await expect.poll(() => waiting(page)).toBeGreaterThan(before + 0.5);
  await expect(warning).toBeHidden();

  const mend = await breakStores(page, 'put');
  await expect(warning).toBeVisible();
  await mend();
  await expect(warning).toBeHidden();
  await stopButton(page).click();
  await page.reload();
  await expect(button(page, 'Réécouter')).toBeVisible();
  const { samples, sound } = await inDatabase(page, 'takes');
  expect(sound).toBe(samples);
});
