import type { Page } from '@playwright/test';
import { link } from './support/follow';
import { button, Player } from './support/tale';
import { expect, inspect, test } from './support/test';
import { Writer } from './support/typed';

/** What is left of a small phone above its keyboard. */
const ABOVE_KEYBOARD = { width: 360, height: 330 };

async function openChallenges(page: Page) {
  await link(page, 'Défis').click();
  await page.getByRole('heading', { name: 'La main du jour' }).waitFor();
}

test('a challenge is met, the next follows at the same table, and the path remembers @one-device', async ({
  device,
}) => {
  const page = await device('phone');
  const me = new Writer(new Player(page, 'Inès'));
  await page.getByLabel('Votre prénom').fill('Inès');
  await openChallenges(page);
  await inspect(page, 'challenges-new');
  await button(page, /Il était une fois/).click();
  await expect(me.player.cards).toHaveCount(3);
  await expect(page.getByRole('listitem').filter({ hasText: 'Inès' })).toBeVisible();
  await inspect(page, 'challenge-first');

  const size = page.viewportSize() ?? ABOVE_KEYBOARD;
  await page.setViewportSize(ABOVE_KEYBOARD);
  await expect(page.getByText(/^Écrivez une phrase qui nomme/)).toBeInViewport({ ratio: 1 });
  await expect(me.player.cards.first()).toBeInViewport({ ratio: 1 });
  await inspect(page, 'challenge-keyboard');
  await page.setViewportSize(size);

  await me.play();
  await expect(page.getByText('Défi réussi')).toBeVisible();
  await inspect(page, 'challenge-met');
  await button(page, 'Défi suivant').dblclick();
  await expect(me.player.cards).toHaveCount(5);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Jamais deux sans trois' })).toContainText('0/3');

  await page.goto('./#/solo');
  await expect(page.getByText('1 défi réussi sur 12')).toBeVisible();
  await expect(page.locator('[aria-current=step]')).toContainText('Jamais deux sans trois');
  await inspect(page, 'challenges-begun');
});

test('the hand of the day has the same cards on each host, and the solo tile sets the strength @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  const me = new Writer(new Player(page, 'Plume'));
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await openChallenges(page);
  await inspect(page, 'challenges-tablet');
  await button(page, 'Jouer la main du jour').click();
  await expect(me.player.cards.locator('bdi')).toHaveText([
    'Déguisé',
    'La nuit tombe',
    'Un dragon',
    'Un marché',
    'Un piège',
    'Une mère',
    'Frère ou sœur',
    'Une fuite',
  ]);

  await page.goto('./#/');
  await page.getByLabel('Force des conteurs').selectOption('Redoutable');
  await button(page, 'Jouer en solo').click();
  await expect(me.player.cards).toHaveCount(8);
  await button(page, 'Menu').click();
  await button(page, /^Arrêter/).click();
  await button(page, 'Confirmer').click();
  await button(page, 'Changer les réglages').click();
  await expect(page.getByText('ordinateur · redoutable')).toHaveCount(2);
});
