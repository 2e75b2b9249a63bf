import type { Locator, Page } from '@playwright/test';
import { dialog, makeDeck, openShelf, photo, upload } from './support/shelf';
import { button } from './support/tale';
import { expect, inspect, test } from './support/test';

/** Each is plain red. */
const PICTURES = {
  'rouge.gif': Buffer.from('47494638396101000100800000ff0000ffffff2c00000000010001000002024401003b', 'hex'),
  'rouge.bmp': Buffer.from('424d1e000000000000001a0000000c00000001000100010018000000ff00', 'hex'),
  'rouge.svg': Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>',
  ),
};

/** The red, green and blue at a card's centre, or at this share of its height, each as 0 or 1. */
const colour = (picture: Locator, down = 0.5) =>
  picture.evaluate(async (image: HTMLImageElement, down) => {
    await image.decode();
    const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    pen.drawImage(image, 0, 0, 100, 100);
    return [...pen.getImageData(50, down * 100, 1, 1).data].slice(0, 3).map((part) => Math.round(part / 255));
  }, down);

async function choosePicture(page: Page, name: string, file: Buffer) {
  await upload(page, 'Choisir une photo', name, file);
  await button(page, 'Utiliser cette image').click();
  await expect(page.getByRole('figure').locator('img')).toHaveAttribute('src', /upload/);
}

test('any picture that the browser draws makes a card, which can be taken out and put back @one-device', async ({
  device,
}) => {
  const page = await device('phone');
  await openShelf(page);
  await makeDeck(page, 'Couleurs', 'La Fabrique');
  for (const [name, file] of Object.entries({ ...PICTURES, 'chat.jpg': await photo(page) })) {
    await button(page, 'Ajouter une carte').first().click();
    await page.getByLabel('Texte de la carte').fill(name);
    await choosePicture(page, name, file);
    await button(page, 'Enregistrer').click();
    if (name in PICTURES) expect(await colour(button(page, name).locator('img')), name).toEqual([1, 0, 0]);
  }
  expect(await colour(button(page, 'chat.jpg').locator('img'), 0.7), 'the grass is below').toEqual([0, 1, 0]);

  for (const name of ['chat.jpg', 'rouge.gif']) {
    await button(page, name).click();
    await button(page, 'Retirer du paquet').click();
    await expect(page.getByText(new RegExp(`${name}.+n’est plus`))).toBeVisible();
  }
  await inspect(page, 'shelf-undo-phone');
  for (const count of [3, 4]) {
    await button(page, 'La remettre').click();
    await expect(page.getByText(`La Fabrique · ${count} cartes`)).toBeVisible();
  }
  await page.reload();
  await expect(button(page, /\.(jpg|svg|bmp|gif)$/)).toHaveText([/chat/, /svg/, /bmp/, /gif/]);
  expect(await colour(button(page, 'chat.jpg').locator('img'), 0.7)).toEqual([0, 1, 0]);
});

test('an edited sheet changes its cards’ pictures, but replaces no photo unasked @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await openShelf(page);
  await makeDeck(page, 'La ferme', 'La Fabrique');
  const bring = async (rows: string) => {
    await button(page, 'Importer un tableur').click();
    await upload(page, 'Choisir un fichier', 'ferme.csv', Buffer.from(`famille;carte;image\n${rows}`));
  };
  await bring('personnage;Filou;🐱\npersonnage;Rex;🐶');
  await button(page, 'Ajouter 2 cartes').click();
  await button(page, 'Rex').click();
  await choosePicture(page, 'rex.jpg', await photo(page));
  await button(page, 'Enregistrer').click();

  await bring('personnage;Filou;fox\npersonnage;Rex;🐶\nlieu;Le pré;');
  await expect(dialog(page).getByRole('checkbox', { name: 'Rex' })).not.toBeChecked();
  await inspect(page, 'shelf-changes-tablet');
  await button(page, 'Modifier 1 carte et en ajouter 1').click();
  await expect(page.getByText('La Fabrique · 3 cartes')).toBeVisible();
  await expect(button(page, 'Filou').locator('img')).toHaveAttribute('src', /fox/);
  await expect(button(page, 'Rex').locator('img')).toHaveAttribute('src', /upload/);
});
