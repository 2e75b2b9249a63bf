import type { Page } from '@playwright/test';
import { beepsIn, countingMicrophone, speak, withEars } from './support/beeps';
import { exportBook, openOffline, pagesOf } from './support/book';
import { wholeChromium } from './support/chromium';
import { addSeat, button, deal, host, join, type Player, screen } from './support/tale';
import { expect, inspect, test } from './support/test';

test.use({ launchOptions: wholeChromium(...countingMicrophone()) });

const frame = (page: Page) => page.getByText('On enregistre', { exact: true });

async function record(page: Page, purpose: RegExp) {
  await button(page, /^Enregistrer$/).click();
  await button(page.getByRole('dialog'), purpose).click();
  await button(page, 'Arrêter l’enregistrement').waitFor();
}

async function stop({ page }: Player) {
  await button(page, 'Menu').click();
  await button(page, /^Arrêter la partie/).click();
  await button(page, 'Confirmer').click();
}

/** The host has every take once the device that recorded them has none. */
function allSent(page: Page) {
  const waiting = async () => {
    const { name = '' } = (await indexedDB.databases()).find(({ name }) => name?.endsWith('takes')) ?? {};
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const count = await result(database.transaction('recordings').objectStore('recordings').count());
    database.close();
    return count;
  };
  return expect.poll(() => page.evaluate(waiting)).toBe(0);
}

/** Each page of the book's file, with those of the `said` beeps that it plays. */
async function heardInFile(page: Page, said: Record<string, number>) {
  await button(page, 'Ouvrir le livre').click();
  const file = await openOffline(page, await exportBook(page));
  const pages = [];
  for (const { episode, teller, sounds } of await pagesOf(file)) {
    const beeps = await beepsIn(page, sounds);
    const heard = Object.keys(said).filter((name) => beeps.includes(said[name]));
    if (episode !== undefined) pages.push({ episode, teller, heard });
  }
  return pages;
}

test('a spoken tale with an interrupt goes home with the right voice on each page @one-device', async ({
  device,
  server,
}) => {
  const { host: ana } = await host(withEars(device, server.url), 'Ana');
  const { page } = ana;
  const ben = await addSeat(page, 'Ben');
  await page.getByLabel(/(Écouter|Enregistrer) le conte/).check();
  await inspect(page, 'recording-lobby');
  await deal(Object.assign(ana, { sharesPhone: true }), { 'Contester une interruption': 1 });
  await expect(page.getByText('Aucun micro n’enregistre')).toBeVisible();
  await record(page, /^Pour toute la table/);
  await expect(frame(page)).toBeVisible();

  const opening = await speak(page);
  await ana.play();
  const cutShort = await speak(page);
  await inspect(page, 'recording-phone');
  await ben.look();
  await ben.cards.first().click();
  await button(page.getByRole('dialog'), /on vient d’en parler/).click();
  await ben.expectFloor();
  const takenOver = await speak(page);
  await ben.playOut();
  const ending = await speak(page);
  await button(page, /^Bravo/).click();
  await expect(frame(page), 'a recording ends with its tale').toBeHidden();
  await allSent(page);

  const pages = await heardInFile(page, { opening, cutShort, takenOver, ending });
  expect(pages.filter(({ heard }) => heard.length > 0)).toMatchObject([
    { episode: '0', teller: 'Ana', heard: ['opening'] },
    { episode: '1', teller: 'Ana', heard: ['cutShort'] },
    { episode: '2', teller: 'Ben', heard: ['takenOver'] },
    { episode: 'ending', heard: ['ending'] },
  ]);
});

test('the television records through a killed server and a reload, and a voice is taken out', async ({
  device,
  server,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  const tv = await screen(withEars(device, server.url), code, ana);
  await ana.page.getByLabel('Écouter le conte').check();
  await record(tv, /^Pour toute la table/);
  await deal(ana, { 'Contester une interruption': 1 });
  for (const page of [ana.page, ben.page, tv]) {
    await expect(frame(page)).toBeVisible();
    await expect(page.getByText(/^Micro de la table\s: on enregistre/)).toBeVisible();
  }
  await inspect(tv, 'recording-tv');

  await server.stop();
  const serverDown = await speak(tv);
  await server.start();
  await expect(tv.getByText(/connexion/i)).toBeHidden();
  const beforeReload = await speak(tv);
  await speak(tv);
  await tv.reload();
  await expect(tv.getByText(/^Micro de la table\s: on enregistre/)).toBeVisible();
  await ana.play();
  await ben.use(0, /on vient d’en parler/);
  await speak(tv);
  await ben.play();
  await speak(tv);

  await button(ben.page, 'Menu').click();
  await button(ben.page, 'Retirer ma voix').click();
  await inspect(ben.page, 'recording-take-out');
  await button(ben.page, 'Retirer la voix de Ben').click();
  await expect(button(ben.page, 'Ma voix n’est pas gardée')).toBeVisible();
  await expect(tv.getByText('La voix de Ben n’est pas enregistrée')).toBeVisible();
  await tv.evaluate(() => dispatchEvent(new Event('unplug')));
  await expect(tv.getByText('Le micro s’est débranché').first()).toBeVisible();
  await expect(ana.page.getByText('Aucun micro n’enregistre')).toBeVisible();
  await expect(frame(ana.page)).toBeHidden();
  await allSent(tv);

  await stop(ana);
  await button(ana.page, 'Ouvrir le livre').click();
  const pages = await pagesOf(await openOffline(ana.page, await exportBook(ana.page)));
  const [first] = pages.filter(({ episode }) => episode === '0');
  expect(await beepsIn(tv, first.sounds)).toEqual(expect.arrayContaining([serverDown, beforeReload]));
  expect(pages.filter(({ teller }) => teller === 'Ben').map(({ sounds }) => sounds)).toEqual([[]]);
});
