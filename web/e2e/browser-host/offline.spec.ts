import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { keptFiles, writeServiceWorker } from '../../tools/site/offline.js';
import { banner, button, setUp, start } from '../support/builder';
import { quickChromium } from '../support/chromium';
import { link, PASSPHRASE } from '../support/follow';
import { firstLesson } from '../support/progress';
import { Server } from '../support/server';
import { dialog, openShelf, saved, textOfPdf } from '../support/shelf';
import { Site, SITE } from '../support/site';
import { expect, inspect, SIZES, test } from '../support/test';

const OFFLINE = { serviceWorkers: 'allow' } as const;
const ready = (page: Page) => link(page, 'Veillée est prête, même sans réseau');
const whenReady = (page: Page) => ready(page).waitFor({ timeout: 120_000 });

/** Serves a version that has its name in its title, and to save time, no pictures, clips or PDFs. */
async function publish(site: Server, name: string, without = /^$/) {
  const folder = test.info().outputPath(name);
  const filter = (path: string) =>
    !/art-|narrator\/|\.pdf$|veillee\.html$/.test(path.slice(SITE.length)) && !without.test(path);
  cpSync(SITE, folder, { recursive: true, filter });
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>Veillée', `<title>${name}`));
  await writeServiceWorker(folder);
  (site as Site).folder = folder;
  return folder;
}

/** Resolves to how the new version's worker ended up. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const { installing, waiting } = registration as unknown as ServiceWorkerRegistration;
    if (!installing) return waiting?.state ?? 'redundant';
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test('all that is kept for use offline is under 20 MB, compressed', () => {
  for (const lang of ['fr', 'en']) {
    const files = [...keptFiles(SITE, [lang]), 'service-worker.js'];
    const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
    console.log(`offline, in ${lang}: ${files.length} files, ${bytes} bytes`);
    expect(bytes).toBeLessThan(20_000_000);
  }
});

test('with its server gone and the browser restarted, a followed game reaches its report, then a real server', async ({
  server,
  browser,
}) => {
  const open = async () => {
    const options = {
      ...quickChromium(),
      ...SIZES.tablet,
      baseURL: server.url,
      locale: 'fr-FR',
      reducedMotion: 'reduce',
    } as const;
    const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), options);
    return context.newPage();
  };
  let page = await open();
  await page.goto('./');
  await whenReady(page);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).manifest).toMatchObject({
    startUrl: server.url,
    scope: server.url,
  });
  await server.stop();
  await page.context().close();

  page = await open();
  await page.goto('./#/print');
  const [cards] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'PDF en anglais').first().click(),
  ]);
  expect(textOfPdf(await cards.path())).toMatch(/Ending/i);
  await page.goto('./?from=a-mail');
  await ready(page).click();
  await page.getByText('Tout est sur cet appareil').waitFor();
  await inspect(page, 'site-device');
  await firstLesson(page, ['Léa', 'Tom']);
  await link(page, /^Léa/).click();
  expect(textOfPdf(await saved(page, 'Bilan détaillé'))).toContain('Léa');
  await openShelf(page);
  await button(page, 'Exporter mon étagère').click();
  await dialog(page).getByLabel('Phrase secrète').fill(PASSPHRASE);
  const file = test.info().outputPath('moving.veillee-shelf');
  cpSync(await saved(dialog(page), 'Exporter'), file);
  await page.context().close();

  const real = new Server();
  await real.start();
  try {
    page = await browser.newPage({ baseURL: `http://localhost:${real.port}/`, locale: 'fr-FR' });
    await openShelf(page);
    await page.getByLabel('Importer une étagère').setInputFiles(file);
    await dialog(page).getByLabel('Phrase secrète').fill(PASSPHRASE);
    await button(dialog(page), 'Importer').click();
    await button(page, 'C’est noté').click();
    await expect(page.getByText('2 enfants de plus dans le suivi')).toBeVisible();
    await page.close();
  } finally {
    await real.dispose();
  }
});

test('a new version waits for the game to be left and for other tabs to close', async ({
  device,
  server,
}) => {
  await publish(server, 'one');
  const page = await device('tablet', OFFLINE);
  await whenReady(page);
  await setUp(page, ['Zoé'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await expect(banner(page)).toContainText('Zoé, raconte');

  await publish(server, 'two', /PrintPage/);
  expect(await lookForUpdate(page)).toBe('installed');
  const other = await page.context().newPage();
  await other.goto('./');
  await link(other, 'Imprimer les jeux').click();
  await expect(banner(other)).toHaveText('Imprimer les jeux');
  await other.goto('./#/device');
  await expect(other.getByText('Une nouvelle version attend')).toBeVisible();
  await expect(other).toHaveTitle('one');
  await other.close();
  await expect(banner(page)).toContainText('Zoé, raconte');
  await expect(page).toHaveTitle('one');

  await page.goto('./#/');
  await expect(page).toHaveTitle('two');
  await link(page, /^Retourner à la table/).click();
  await expect(banner(page)).toContainText('Zoé, raconte');
});

test('a takeover that comes in mid-game leaves the page its files until it is back home', async ({
  device,
  server,
}) => {
  await publish(server, 'one');
  const page = await device('tablet', OFFLINE);
  await whenReady(page);
  await setUp(page, ['Zoé'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await expect(banner(page)).toContainText('Zoé, raconte');

  await publish(server, 'two', /PrintPage/);
  expect(await lookForUpdate(page)).toBe('installed');
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting?.postMessage('take-over');
    await new Promise((taken) => navigator.serviceWorker.addEventListener('controllerchange', taken));
  });
  await server.stop();
  await page.goto('./#/print');
  await expect(banner(page)).toHaveText('Imprimer les jeux');
  await expect(page).toHaveTitle('one');

  await page.goto('./#/');
  await expect(page).toHaveTitle('two');
  await whenReady(page);
  const kept = await page.evaluate(() => caches.keys());
  expect(kept.filter((name) => !name.endsWith('-narrator'))).toHaveLength(1);
});

test('a half-fetched version changes nothing, and “ready” is said only of a whole one', async ({
  device,
  server,
}) => {
  const folder = await publish(server, 'one');
  rmSync(join(folder, 'icon-512.png'));
  const page = await device('phone', OFFLINE);
  await link(page, 'Il faut encore du réseau').click();
  await publish(server, 'one');
  await button(page, 'Réessayer').click();
  await page.getByText('Tout est sur cet appareil').waitFor();

  writeFileSync(join(await publish(server, 'two'), 'index.html'), 'A school’s filter answered instead.');
  expect(await lookForUpdate(page)).toBe('redundant');
  await server.stop();
  await page.goto('./');
  await expect(page).toHaveTitle('one');
  await whenReady(page);

  await page.evaluate(async () => {
    for (const name of await caches.keys())
      await (await caches.open(name)).delete('icon-512.png', { ignoreSearch: true });
  });
  await page.reload();
  await link(page, 'Il faut encore du réseau').click();
  await publish(server, 'one');
  await server.start();
  await button(page, 'Réessayer').click();
  await page.getByText('Tout est sur cet appareil').waitFor();
});
