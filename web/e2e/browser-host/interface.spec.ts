import type { Page } from '@playwright/test';
import { banner, button, setUp, sheet, start } from '../support/builder';
import { link } from '../support/follow';
import { makeDeck, openShelf, textOfPdf } from '../support/shelf';
import { addSeat } from '../support/tale';
import { expect, inspect, test } from '../support/test';

const NEEDS_A_SERVER =
  /serveur|Inviter|QR de la table|Rejoindre|en grand|Fermer la table|[Aa]utres appareils|tous vos appareils|Toute une classe|lien secret|Écouter le conte|sauvegardes|Wi-Fi/;

/** Folded and hidden words count too. */
async function expectNoServer(page: Page, name: string) {
  await inspect(page, name);
  expect(await page.locator('body').textContent(), name).not.toMatch(NEEDS_A_SERVER);
}

test('Le Conte is passed round, and no screen of either game offers what needs a server', async ({
  device,
}) => {
  const page = await device('phone');
  await expect(page.getByText('On se passe cet appareil')).toBeVisible();
  await expectNoServer(page, 'site-home');
  await page.getByLabel('Votre prénom').fill('Ana');
  await button(page, 'Ouvrir une table').click();
  await addSeat(page, 'Ben');
  await expectNoServer(page, 'site-tale-lobby');
  await button(page, 'Distribuer les cartes').click();
  await button(page, 'Menu').click();
  await expect(button(page, 'Supprimer cette table')).toBeVisible();
  await expectNoServer(page, 'site-tale-menu');
  await button(page, 'Règles').click();
  await expectNoServer(page, 'site-tale-rules');

  await page.goto('./#/');
  await setUp(page, ['Zoé'], 'Cartes surprises', 'Sans échange');
  await expectNoServer(page, 'site-builder-lobby');
  await start(page);
  await expect(banner(page)).toContainText('Zoé, raconte');
  await expect(button(page, 'Enregistrer les voix')).toBeVisible();
  await button(page, 'Outils de l’adulte').press('Enter');
  await expect(button(sheet(page), 'Supprimer cette table')).toBeVisible();
  await expectNoServer(page, 'site-builder-tools');
});

test('the shelf and the follow-up speak of this browser, and a server’s pages lead home', async ({
  device,
}) => {
  const page = await device('tablet');
  await openShelf(page);
  await makeDeck(page, 'La ferme', 'La Fabrique');
  await button(page, 'Partager, renommer…').click();
  await expect(sheet(page)).toContainText('il n’y a pas de lien à partager');
  await expect(button(page, 'Créer un lien secret')).toHaveCount(0);
  await page.goto('./#/shelf');
  await button(page, 'Faire une copie').waitFor();
  await expectNoServer(page, 'site-shelf');
  await page.goto('./#/follow/privacy');
  await expect(page.getByText('Dans ce navigateur, sur cet appareil')).toBeVisible();
  await expectNoServer(page, 'site-privacy');
  for (const place of ['operator', 'back', 'shared/abc']) {
    await page.goto(`./#/${place}`);
    await expect(button(page, 'Jouer en solo')).toBeVisible();
  }
});

test('both games are ready to print, in both languages', async ({ device }) => {
  const page = await device('phone');
  await link(page, 'Imprimer les jeux').click();
  await page.getByRole('region', { name: 'Le Conte' }).waitFor();
  await inspect(page, 'site-print');
  for (const [game, name, words] of [
    ['Le Conte', 'PDF en français', /Dénouement/i],
    ['Le Conte', 'PDF en anglais', /Ending/i],
    ['La Fabrique', 'PDF en français', /Problème/i],
    ['La Fabrique', 'PDF en anglais', /Character/i],
  ] as const) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page.getByRole('region', { name: game }), name).click(),
    ]);
    const text = textOfPdf(await download.path());
    expect(text).toContain(game);
    expect(text).toMatch(words);
  }
});

test('the page may reach nothing but its own files', async ({ device }) => {
  const page = await device('phone');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).toContain("connect-src 'self';");
  expect(policy).not.toMatch(/'unsafe-|https?:|\*/);
});
