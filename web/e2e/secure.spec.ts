import type { Page } from '@playwright/test';
import { wholeChromium } from './support/chromium';
import { protect } from './support/follow';
import { makeDeck, openShelf } from './support/shelf';
import { button, deal, host, join } from './support/tale';
import { expect, inspect, test } from './support/test';

test.use({ launchOptions: wholeChromium() });

async function askForMicrophone(page: Page) {
  await button(page, /^Enregistrer$/).click();
  await button(page, 'Utiliser le micro de cet appareil').click();
}

const stored = (page: Page, key: string) =>
  page.evaluate((key) => localStorage.getItem(`veillee.${key}`), key);

test('a player goes through the browser’s warning, and keeps their seat, language and shelf', async ({
  device,
  server,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await ana.page.getByLabel('Écouter le conte').check();
  await deal(ana);
  const { page } = ben;
  const hand = await ben.hand();
  const token = String(await stored(page, `token.${code}`)).replaceAll('"', '');
  const visited: string[] = [];
  page.on('request', (request) => visited.push(request.url()));
  page.on('framenavigated', (frame) => visited.push(frame.url()));

  await askForMicrophone(page);
  await expect(page.getByText('Paramètres avancés')).toBeVisible();
  await inspect(page, 'secure-help-phone');
  await page.evaluate(() => localStorage.setItem('veillee.lang', '"en"'));
  await button(page, 'J’ai compris, on y va').click();
  await page.locator('#details-button').click();
  await page.locator('#proceed-link').click();

  await page.waitForURL(`https://veillee.test:${server.port}/#/t/${code}`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(button(page, /^When I am telling/), 'the microphone is offered on arrival').toBeVisible();
  expect(await page.evaluate(() => isSecureContext && 'mediaDevices' in navigator)).toBe(true);
  const shelf = await stored(page, 'shelf');
  expect(shelf).toMatch(/[0-9a-f]{32}/);
  const cookies = await page.context().cookies();
  expect(
    cookies.filter(({ httpOnly }) => !httpOnly),
    'the luggage is gone',
  ).toEqual([]);
  expect(visited.filter((url) => url.includes(token))).toEqual([]);

  await page.evaluate(() => localStorage.setItem('veillee.lang', '"fr"'));
  await server.stop();
  await server.start();
  await page.reload();
  await expect(ben.cards).toHaveCount(hand.length);
  expect(await ben.hand()).toEqual(hand);
  await ana.pass();
  await ben.play();
  await button(page, /^Enregistrer$/).click();
  await expect(button(page, /^Quand je raconte/)).toBeVisible();
  await button(page, 'Fermer').click();
  await button(page, 'Menu').click();
  await expect(page.getByLabel('Lien de la table')).toHaveValue(`${server.url}#/t/${code}`);

  await page.goto(server.url);
  expect(await stored(page, 'shelf')).toBe(shelf);
});

test('with HTTPS off, or behind a proxy that has none, it says who can mend that', async ({
  device,
  server,
}) => {
  await server.stop();
  await server.start('--no-https');
  const { page } = (await host(device, 'Ana')).host;
  await page.getByLabel('Écouter le conte').check();
  await askForMicrophone(page);
  await expect(page.getByText(/lancé sans HTTPS/)).toBeVisible();
  await expect(button(page, /on y va/)).toBeHidden();

  await page.setExtraHTTPHeaders({ 'x-forwarded-proto': 'http' });
  await page.reload();
  await askForMicrophone(page);
  await expect(page.getByText(/derrière un proxy/)).toBeVisible();
  await inspect(page, 'secure-proxy-phone');
});

test('a passphrase is asked for only once the page is encrypted, and the shelf comes along', async ({
  device,
  server,
}) => {
  const phone = await device('phone');
  await openShelf(phone);
  await makeDeck(phone, 'Les loups');
  await phone.goto('./#/follow');
  await button(phone, 'Protéger mon étagère').click();
  await expect(phone.getByText('Paramètres avancés')).toBeVisible();
  await expect(phone.locator('input[type=password]')).toHaveCount(0);
  await inspect(phone, 'secure-shelf-phone');
  await button(phone, 'J’ai compris, on y va').click();
  await phone.locator('#details-button').click();
  await phone.locator('#proceed-link').click();
  await phone.waitForURL(`https://veillee.test:${server.port}/#/follow`);
  await protect(phone);
  await phone.goto(`https://veillee.test:${server.port}/#/shelf`);
  await expect(phone.getByRole('link', { name: 'Les loups' })).toBeVisible();

  await phone.goto(`${server.url}#/shelf`);
  await button(phone, 'Aller sur la page chiffrée').waitFor();
  await expect(phone.getByRole('link', { name: 'Les loups' })).toBeHidden();
  await inspect(phone, 'secure-shelf-elsewhere-phone');
});
