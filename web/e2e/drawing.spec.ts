import type { Page } from '@playwright/test';
import { banner, button, setUp, start } from './support/builder';
import { endStory } from './support/follow';
import { colourOf, inkAt, paintBand, stroke } from './support/drawing';
import { makeDeck, openBook, openShelf, photo, stored, upload } from './support/shelf';
import { expect, inspect, SIZES, test } from './support/test';

test('a card is drawn with brushes, a sticker and a backdrop, through a reload @one-device', async ({
  device,
}) => {
  const page = await device('phone');
  await openShelf(page);
  await makeDeck(page, 'La classe', 'La Fabrique');
  const openEasel = async () => {
    await button(page, 'Ajouter une carte').first().click();
    await page.getByLabel('Texte de la carte').fill('Un zorglub');
    await button(page, 'Dessiner').click();
  };
  await openEasel();
  await paintBand(page, 'Rouge');
  await button(page, 'Vert').click();
  await stroke(page, [0.3, 0.1], [0.3, 0.9]);
  await expect.poll(() => inkAt(page, 0.3, 0.5)).toBe('green');
  await button(page, 'Gomme').click();
  await stroke(page, [0.8, 0.4], [0.8, 0.6]);
  await expect.poll(() => inkAt(page, 0.8, 0.5)).toBe('white');
  await inspect(page, 'easel-phone');

  await page.reload();
  await openEasel();
  await expect.poll(() => inkAt(page, 0.3, 0.5)).toBe('green');
  await button(page, 'Annuler').dblclick();
  await expect.poll(() => inkAt(page, 0.3, 0.5)).toBe('red');
  expect(await inkAt(page, 0.8, 0.5)).toBe('red');

  await page.setViewportSize(SIZES.tablet.viewport);
  await button(page, 'Arc-en-ciel').click();
  await stroke(page, [0.1, 0.3], [0.25, 0.12], [0.45, 0.08], [0.6, 0.15]);
  await button(page, 'Décors').click();
  await button(page, 'Fond de la mer').click();
  await inspect(page, 'easel-backdrops');
  await button(page, 'Gommettes').click();
  await button(page, 'Étoile').click();
  await button(page, 'Plus petit').click();
  await stroke(page, [0.5, 0.5], [0.75, 0.25]);
  await button(page, 'Sirène').click();
  await stroke(page, [0.3, 0.8]);
  await inspect(page, 'easel-tablet');
  await page.setViewportSize({ width: 640, height: 340 });
  await inspect(page, 'easel-sideways');
  await page.setViewportSize({ width: 768, height: 1024 });
  await inspect(page, 'easel-upright');
  await button(page, 'C’est fini').dblclick();

  const card = page.getByRole('figure').locator('img');
  await expect(card).toHaveAttribute('src', /upload/);
  // The card's window is x 13 to 239 of 252, and y 52 to 274 of 352.
  const at = (across: number, down: number) =>
    colourOf(card, (13 + 226 * across) / 252, (50 + 226 * down) / 352);
  await expect.poll(() => at(0.5, 0.5)).toBe('red');
  expect([await at(0.75, 0.25), await at(0.95, 0.6)]).toEqual(['yellow', 'blue']);
  await inspect(page, 'easel-card');
  await button(page, 'Enregistrer').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await stored(page)).not.toContain('points');
});

test('a child’s page outlasts a reload, the end of their turn and a dead server', async ({
  device,
  server,
}) => {
  const adult = await device('tablet');
  await setUp(adult, ['Léa', 'Tom'], 'Cartes surprises', 'Sans échange');
  const lea = await device('phone');
  await lea.goto(adult.url());
  await button(adult.getByRole('group', { name: /^Appareil/ }), /Léa/).click();
  await start(adult);
  await expect(banner(lea)).toContainText('Léa, raconte');
  const crayon = (page: Page) => button(page, 'Dessiner cette page').first();
  for (const page of [lea, adult]) await button(page, 'Écrire').click();

  await crayon(lea).click();
  await upload(lea, 'Photo d’un dessin', 'notes.txt', Buffer.from('Pas une photo'));
  await expect(lea.getByRole('dialog').getByText('ne sait pas ouvrir ce fichier')).toBeVisible();
  await upload(lea, 'Photo d’un dessin', 'IMG_7.JPG', await photo(lea));
  await expect(lea.getByRole('img', { name: 'Feuille de dessin' }).locator('img')).toBeVisible();
  await paintBand(lea, 'Rouge');
  await lea.reload();
  await expect.poll(() => inkAt(lea, 0.5, 0.5)).toBe('red');
  await inspect(lea, 'easel-photo');
  await server.stop();
  await button(lea, 'C’est fini').click();
  await server.start();
  const drawn = crayon(adult).locator('img[src^="blob:"]');
  await expect.poll(() => colourOf(drawn)).toBe('red');
  await expect.poll(() => stored(lea)).not.toContain('points');
  await inspect(adult, 'easel-drawn');

  await crayon(lea).click();
  await button(lea, 'Vert').click();
  await endStory(adult);
  await expect(banner(adult)).toContainText('Tom, raconte');
  await stroke(lea, [0.5, 0.1], [0.5, 0.3]);
  const sent = lea.waitForResponse((response) => response.request().method() === 'PUT');
  await button(lea, 'C’est fini').click();
  expect(await (await sent).json()).toMatchObject({ kind: 'drawing' });

  await test.step('the adult draws over it in the book', async () => {
    await openBook(adult);
    await button(adult, 'Écrire ou corriger').click();
    const row = adult.locator('.row').filter({ has: button(adult, 'Retirer le dessin') });
    await button(row, 'Dessiner cette page').click();
    await button(adult, 'Gros pinceau').click();
    await stroke(adult, [0.1, 0.9], [0.9, 0.9]);
    await button(adult, 'C’est fini').click();
    await expect.poll(() => colourOf(row.locator('img.drawing'), 0.5, 0.9)).toBe('blue');
    expect(await colourOf(row.locator('img.drawing'))).toBe('red');
    await inspect(adult, 'easel-book');
  });
});
