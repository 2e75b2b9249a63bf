// Le Conte with phones for cardboard (T37). A friend's link is always read from the picture of its QR code.

import type { Page } from '@playwright/test';
import { button } from './support/button';
import { cards, deal, labels, picturesLoaded, scan, slideUp } from './support/cards';
import { Site } from './support/site';
import { expect, inspect, test, type Device } from './support/test';

test.beforeEach(({ server }) => {
  if (server instanceof Site) server.hostname = 'veillee.localhost';
});

async function dealerOn(device: Device, ...options: Parameters<Device>) {
  const page = await device(...options);
  await page.getByRole('link', { name: /cartes en main/ }).click();
  return page;
}

async function playOut(page: Page) {
  for (let left = await cards(page).count(); left > 0; left--) {
    await slideUp(page);
    await button(page, 'Poser').click();
  }
  await expect(page.getByRole('heading')).toHaveText('Main vide');
}

test('three phones play a hand offline, twice in a row @one-device', async ({ device, server, onSite }) => {
  const offline = { serviceWorkers: 'allow' } as const;
  const ana = await device('phone', offline);
  const [ben, zoe] = [
    await device('phone', offline),
    await device('phone', { ...offline, viewport: { width: 320, height: 568 } }),
  ];
  const phones = [ana, ben, zoe];
  const cutNetwork = (cut: boolean) => Promise.all(phones.map((page) => page.context().setOffline(cut)));
  // The site also deals and reloads with no network. The binary is needed for those.
  if (onSite) {
    for (const page of phones) await page.getByText('Veillée est prête').waitFor({ timeout: 90_000 });
    await server.stop();
    await cutNetwork(true);
  }
  await ana.getByRole('link', { name: /cartes en main/ }).click();
  await expect(button(ana, 'Distribuer')).toBeVisible();
  await inspect(ana, 'cards-setup');

  for (const round of [1, 2]) {
    const [forBen = '', forZoe = ''] = await deal(ana, 3);
    await ben.goto(forBen);
    await zoe.goto(forZoe);
    if (round === 2) for (const page of [ben, zoe]) await button(page, 'Prendre ces cartes').click();
    for (const page of phones) {
      await expect(cards(page)).toHaveCount(8);
      await expect(page).toHaveURL(/#\/cards$/);
      await picturesLoaded(page);
    }
    const everyCard = phones.map((page) => page.getByTestId('ahead').locator('.label').allTextContents());
    expect(new Set((await Promise.all(everyCard)).flat()).size).toBe(3 * (35 + 4));
    await cutNetwork(true);
    await expect(zoe.getByText('Vous avez reçu le code 2.')).toBeVisible();
    await inspect(ben, 'cards-hand');

    // Ana tells, Ben interrupts, and Ana draws.
    const [first = ''] = await labels(ana);
    await cards(ana).first().click();
    await inspect(ana, 'cards-closer');
    await button(ana, 'Jouer').click();
    await expect(ana.getByRole('dialog', { name: first })).toBeVisible();
    await picturesLoaded(ana);
    await inspect(ana, 'cards-held-up');
    await button(ana, 'Poser').click();
    await slideUp(ben);
    await button(ben, 'Poser').click();
    await button(ana, /^Piocher/).click();
    await expect(button(ana, /^Piocher/)).toContainText('26 cartes');

    // Zoé passes: she draws, discards the wrong card, and takes it back.
    await button(zoe, /^Piocher/).click();
    const held = await labels(zoe);
    await cards(zoe).nth(2).click();
    await button(zoe, 'Défausser').click();
    await expect(cards(zoe)).toHaveCount(8);
    if (onSite) await zoe.reload();
    await button(zoe, 'Annuler').click();
    expect(await labels(zoe)).toEqual(held);
    await picturesLoaded(zoe);
    await inspect(zoe, 'cards-small-phone');

    // Ana's first ending is refused, and her second wins.
    await playOut(ana);
    await expect(ana.locator('.ending:visible')).toHaveCount(0);
    await button(ana, /^Dénouement/).click();
    const ending = ana.getByRole('dialog').locator('.label');
    const refused = await ending.innerText();
    await inspect(ana, 'cards-ending');
    await button(ana, 'Le jouer').click();
    await button(ana, 'La table refuse').click();
    await expect(ending).not.toHaveText(refused);
    await button(ana, 'Le jouer').click();
    await picturesLoaded(ana);
    await inspect(ana, 'cards-told');

    await cutNetwork(onSite);
    await button(ana, 'Nouvelle donne').click();
  }
});

test('a deal and a hand survive reloads, second scans and bad codes @one-device', async ({ device }) => {
  const dealer = await dealerOn(device, 'phone', { viewport: { width: 320, height: 568 } });
  await button(dealer, 'Distribuer').click();
  const link = await scan(dealer);
  await expect(dealer.locator('.card:visible')).toHaveCount(0);
  await inspect(dealer, 'cards-code');
  await dealer.reload();
  expect(await scan(dealer)).toBe(link);
  await button(dealer, 'Personne suivante').dblclick();
  await expect(dealer.getByRole('heading')).toHaveText('Code 2 sur 2');
  const someoneElses = await scan(dealer);

  const friend = await device('phone');
  await friend.goto(link);
  await button(friend, /^Piocher/).dblclick();
  await expect(cards(friend)).toHaveCount(9);
  const held = await labels(friend);
  const stillHolds = async (page: Page) => {
    await expect(page).toHaveURL(/#\/cards$/);
    await expect.poll(() => labels(page)).toEqual(held);
  };
  await friend.goBack();
  await expect(friend).not.toHaveURL(/cards/);
  await friend.goForward();
  await friend.reload();
  await stillHolds(friend);

  await friend.goto(link);
  await stillHolds(friend);
  await friend.goto(link.slice(0, -5));
  await expect(friend.getByRole('main').getByRole('alert')).toContainText('incomplet');
  await button(friend, 'Revenir à mes cartes').click();
  await stillHolds(friend);
  await friend.goto(someoneElses);
  await expect(friend.getByText('celui d’une autre personne')).toBeVisible();
  await inspect(friend, 'cards-asks');
  await button(friend, 'Garder les miennes').click();
  await stillHolds(friend);

  // A camera opens each scan in a new tab.
  const tab = await friend.context().newPage();
  await tab.goto(link);
  await stillHolds(tab);
  await button(tab, /^Piocher/).click();
  await expect(cards(friend)).toHaveCount(10);
});

test('the densest code is read from the smallest screen @one-device', async ({ device }) => {
  const dealer = await dealerOn(device, 'phone', { viewport: { width: 320, height: 480 } });
  await dealer.getByLabel('Deux dénouements').check();
  const [link = ''] = await deal(dealer, 2);
  const friend = await device('tablet');
  await friend.goto(link);
  await expect(cards(friend)).toHaveCount(10);
  await inspect(friend, 'cards-tablet');
  await button(dealer, /^Dénouements/).click();
  await expect(button(dealer, 'Le jouer')).toHaveCount(2);
  await inspect(dealer, 'cards-two-endings');
});

test('a pile that runs out is remade from the cards out of play @one-device', async ({ device }) => {
  const page = await dealerOn(device, 'phone');
  expect(new Set(await deal(page, 12)).size).toBe(11);
  for (let left = 4; left > 0; left--)
    await button(page, `Piocher ${left} carte${left > 1 ? 's' : ''}`).click();
  await expect(button(page, /^Piocher/)).toBeDisabled();
  const [played] = await labels(page);
  await slideUp(page);
  await button(page, 'Poser').click();
  await button(page, /^Refaire la pioche/).click();
  await button(page, /^Piocher/).click();
  expect((await labels(page)).at(-1)).toBe(played);
  await button(page, 'Règles').click();
  await inspect(page, 'cards-rules');
});

test('a browser that stores nothing says so, and keeps the code in its address @one-device', async ({
  device,
}) => {
  const [link = ''] = await deal(await dealerOn(device, 'phone'), 2);
  const friend = await device('phone');
  await friend.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await friend.goto(link);
  await expect(cards(friend)).toHaveCount(10);
  await expect(friend.getByRole('main').getByRole('alert')).toContainText('n’enregistre rien');
  await expect(friend).toHaveURL(link);
});
