import type { Page } from '@playwright/test';
import { setUp } from './support/builder';
import { operator } from './support/operator';
import { Server } from './support/server';
import { dialog, makeDeck, openShelf } from './support/shelf';
import { button, host } from './support/tale';
import { expect, inspect, test } from './support/test';

const decks = (page: Page) => page.getByRole('region', { name: 'Mes paquets' }).getByRole('link');

async function shelfWith(page: Page, title: string) {
  await openShelf(page);
  await makeDeck(page, title);
  await openShelf(page);
}

async function forgetEverything(page: Page) {
  await page.evaluate(() => localStorage.clear());
  await page.context().clearCookies();
  await page.reload();
}

test('a shelf outlasts a start on another data folder, and the browser’s clearing of its storage', async ({
  device,
  server,
}) => {
  const phone = await device('phone');
  await shelfWith(phone, 'Les loups');

  await server.stop();
  const mistaken = Object.assign(new Server(), { port: server.port });
  await mistaken.start();
  await phone.reload();
  await shelfWith(phone, 'Par erreur');
  await expect(decks(phone)).toHaveCount(1);
  await mistaken.dispose();

  await server.start();
  await phone.reload();
  await expect(decks(phone)).toHaveAccessibleName('Les loups');

  await phone.evaluate(() => localStorage.clear());
  await phone.reload();
  await expect(decks(phone)).toHaveAccessibleName('Les loups');
});

test('the operator hands a shelf and an adult’s role back to a device that forgot all', async ({
  device,
  server,
}) => {
  const tablet = await device('tablet');
  await shelfWith(tablet, 'Les loups');
  await tablet.goto('./#/');
  await setUp(tablet, ['Léa', 'Tom'], 'Cartes surprises', 'Sans échange');
  await forgetEverything(tablet);
  await openShelf(tablet);
  await expect(decks(tablet)).toHaveCount(0);

  const laptop = await operator(device, server);
  await inspect(laptop, 'operator-tablet');
  const lost = laptop.getByRole('listitem').filter({ hasText: 'Les loups' });
  await button(lost, 'Rendre à un appareil').click();
  const ticket = await laptop.getByTestId('ticket').innerText();
  await inspect(laptop, 'operator-ticket-tablet');
  await tablet.getByRole('link', { name: 'J’avais déjà une étagère ou une table' }).click();
  await tablet.getByLabel('Code').fill(ticket.toLowerCase());
  await inspect(tablet, 'operator-back-tablet');
  await button(tablet, 'Reprendre').dblclick();
  await expect(decks(tablet)).toHaveAccessibleName('Les loups');

  const stranger = await device('phone');
  await stranger.goto(`./#/back/${ticket}`);
  await expect(stranger.getByText(/^Ce code n’est pas le bon/)).toBeVisible();
  await stranger.goto('./#/operator');
  await expect(stranger.getByText(/ordinateur qui fait tourner/)).toBeVisible();
  await expect(stranger.getByText('Les loups')).toBeHidden();
  await inspect(stranger, 'operator-refused-phone');

  await laptop.keyboard.press('Escape');
  await button(laptop, 'Rendre le rôle de l’adulte').click();
  await tablet.goto(`./#/back/${await laptop.getByTestId('ticket').innerText()}`);
  await expect(button(tablet, 'Commencer')).toBeVisible();
  await expect(tablet.getByText('Léa').first()).toBeVisible();
});

test('a deck, a table and a shelf come back from the bin, twice', async ({ device }) => {
  const { host: ada, code } = await host(device, 'Ada');
  const { page } = ada;
  await shelfWith(page, 'Les loups');
  const bringBack = async (name: RegExp) => {
    await button(page, 'Corbeille').click();
    await dialog(page).getByRole('listitem').first().waitFor();
    await inspect(page, 'bin-phone');
    await button(dialog(page).getByRole('listitem', { name }), 'Récupérer').dblclick();
    await expect(dialog(page)).toContainText('La corbeille est vide');
    await page.keyboard.press('Escape');
  };

  for (const round of [1, 2]) {
    await decks(page).click();
    await button(page, 'Partager, renommer…').click();
    await button(page, 'Supprimer').click();
    await button(page, 'Oui, supprimer').click();
    await expect(button(page, 'Corbeille')).toBeVisible();
    await expect(decks(page), `round ${round}`).toHaveCount(0);
    await bringBack(/Les loups/);
    await expect(decks(page)).toHaveCount(1);

    await page.goto(`./#/t/${code}`);
    await page.getByText('Variantes et durées').click();
    await button(page, 'Supprimer cette table').click();
    await inspect(page, 'delete-table-phone');
    await button(page, 'Confirmer').click();
    await page.waitForURL(/#\/$/);
    await openShelf(page);
    await bringBack(new RegExp(code));

    await button(page, 'Supprimer mon étagère').click();
    await button(page, 'Oui, supprimer').click();
    await expect(decks(page)).toHaveCount(0);
    await page.reload();
    await button(page, 'La récupérer').waitFor();
    await inspect(page, 'binned-shelf-phone');
    await button(page, 'La récupérer').click();
    await expect(decks(page)).toHaveAccessibleName('Les loups');
  }
});

test('a backup is put back from the app, and so is what that replaced', async ({ device, server }) => {
  const phone = await device('phone');
  await shelfWith(phone, 'Avant');
  const laptop = await operator(device, server);
  await button(laptop, 'Sauvegarder maintenant').click();
  const restore = async (occasion: string) => {
    const backup = laptop.getByRole('listitem').filter({ hasText: occasion }).first();
    await button(backup, 'Revenir à cette sauvegarde').click();
    await inspect(laptop, 'operator-restore-tablet');
    await button(laptop, 'Oui, revenir en arrière').click();
    await expect(laptop.getByRole('dialog')).toHaveCount(0);
    await phone.reload();
  };
  await laptop.getByText('À votre demande').waitFor();
  await shelfWith(phone, 'Après');
  await expect(phone.getByText(/Dernière sauvegarde automatique/)).toBeVisible();

  await restore('À votre demande');
  await expect(decks(phone)).toHaveAccessibleName('Avant');
  await restore('Avant un retour en arrière');
  await expect(decks(phone)).toHaveCount(2);
});
