import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button } from '../support/builder';
import { test } from '../support/firefox';
import { link } from '../support/follow';
import { firstLesson } from '../support/progress';
import { saved, textOfPdf } from '../support/shelf';
import { seedHost, SITE } from '../support/site';
import { expect, inspect } from '../support/test';

/** With nothing beside it. */
function onAStick() {
  const file = test.info().outputPath('clé USB', 'veillee.html');
  cpSync(join(SITE, 'veillee.html'), file);
  return pathToFileURL(file).href;
}

test('in Chromium, veillee.html alone plays a followed game to its report, and keeps it', async ({
  device,
  server,
}) => {
  const [page, file] = [await device('tablet'), onAStick()];
  await server.stop();
  const requests: string[] = [];
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await page.goto(file);
  await link(page, 'Imprimer les jeux').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'PDF en français').first().click(),
  ]);
  expect(textOfPdf(await download.path())).toContain('Le Conte');
  await link(page, 'Accueil').click();
  await link(page, 'Crédits').click();
  const [licences] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Licences des logiciels inclus').click(),
  ]);
  expect(readFileSync(await licences.path(), 'utf8')).toContain('rusqlite');
  await link(page, 'Accueil').click();
  await expect(link(page, /cartes en main/i)).toHaveCount(0);
  await inspect(page, 'one-file-home');
  await link(page, 'Ce fichier se passe de réseau').click();
  await expect(page.getByText('Vos histoires ne vont pas dans ce fichier')).toBeVisible();
  await inspect(page, 'one-file-device');

  await firstLesson(page, ['Léa', 'Tom'], `${file}#/follow`);
  await page.reload();
  await expect(button(page, 'Faire une copie')).toBeVisible();
  await link(page, /^Léa/).click();
  expect(textOfPdf(await saved(page, 'Bilan détaillé'))).toContain('Léa');
  expect(requests.filter((url) => !url.startsWith(file))).toEqual([]);
});

test('in Firefox, veillee.html alone deals La Fabrique, keeps the game, and plays solo', async ({
  firefox,
  server,
}) => {
  const [{ page }, file] = [firefox, onAStick()];
  await page.setViewport({ width: 1024, height: 768 });
  await page.goto(file);
  await seedHost(firefox, 'file');
  await server.stop();
  await firefox.press(/^Jouer avec des enfants/);
  await firefox.sees('Qui joue');
  await firefox.enter('Léa');
  await page.waitForSelector('[aria-label="Retirer Léa"]');
  await firefox.press(/Dans l’ordre/);
  await firefox.press(/^Jouer\s!/);
  await page.waitForSelector('[aria-label^="Plateau d"]');
  await page.reload();
  await page.waitForSelector('[aria-label^="Plateau d"]');
  await page.waitForFunction(() => [...document.images].every(({ src }) => src.startsWith('blob:')));
  await firefox.inspect('one-file-firefox');

  await page.evaluate(() => (location.hash = '#/'));
  await firefox.press(/^Jouer en solo/);
  await expect.poll(() => firefox.run(() => document.body.innerText)).toMatch(/Votre dénouement secret/i);
});
