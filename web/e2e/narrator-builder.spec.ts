import type { Page } from '@playwright/test';
import { banner, button, enterRoll, lit, piles, setUp, sheet, start, useRealDie } from './support/builder';
import { listenTo } from './support/narrator';
import { expect, inspect, test } from './support/test';

const again = (page: Page) => button(page.locator('header'), /^(Écouter|Listen)/).click();

test('a tablet with no voice says the instructions and cards of La Fabrique @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  const heard = await listenTo(page);
  await setUp(page, ['Léa', 'Tom']);
  await start(page);
  await expect.poll(() => heard).toEqual(['Le chat', 'lance le dé !']);
  await inspect(page, 'narrator-builder-tablet');

  await useRealDie(page);
  await enterRoll(page, 3);
  await expect.poll(() => heard.at(-1)).toBe('choisis un personnage !');
  await lit(piles(page)).first().click();
  const card = await sheet(page).getByRole('heading').innerText();
  await expect.poll(() => heard.at(-1)).toBe(card);
  await button(sheet(page), /^Je la prends/).click();
  await expect.poll(() => heard.slice(-4)).toEqual(['Nouvelle carte :', card, 'Le chien', 'lance le dé !']);

  // What the browser held back after a reload is said at the first tap, wherever that is.
  await page.reload();
  await expect(banner(page)).toContainText('Tom, lance');
  heard.length = 0;
  await banner(page).click();
  await expect.poll(() => heard).toEqual(['Nouvelle carte :', card, 'Le chien', 'lance le dé !']);
});

test('names are said by the device’s own voice, never by one on the network or one that is lost', async ({
  device,
}) => {
  const page = await device('tablet');
  const heard = await listenTo(page, [
    { name: 'remote', lang: 'fr-FR', localService: false, default: true },
    { name: 'local', lang: 'fr-CA', localService: true },
    { name: 'remote', lang: 'en-GB', localService: false },
    { name: 'lost', lang: 'en-US', localService: true },
  ]);
  await setUp(page, ['Zoé'], 'Cartes surprises');
  await start(page);
  await expect.poll(() => heard).toEqual(['local: Zoé', 'raconte ton histoire !']);

  await button(page, 'Outils de l’adulte').press('Enter');
  await button(page, 'English').click();
  await page.keyboard.press('Escape');
  await again(page);
  await expect.poll(() => heard.slice(-2)).toEqual(['Cat', 'tell your story!']);
});

test('clips that could not be fetched are said by the device, and fetched when the network is back', async ({
  device,
}) => {
  const page = await device('tablet');
  await page.route('**/narrator/**', (route) => route.abort());
  const heard = await listenTo(page, [{ name: 'local', lang: 'fr-FR', localService: true }]);
  await setUp(page, ['Zoé'], 'Cartes surprises');
  await start(page);
  await expect.poll(() => heard).toEqual(['local: Zoé', 'local: raconte ton histoire !']);
  await page.unrouteAll();
  await again(page);
  await expect.poll(() => heard.slice(2)).toEqual(['local: Zoé', 'raconte ton histoire !']);
});
