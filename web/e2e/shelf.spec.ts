import { readFileSync } from 'node:fs';
import { dialog, makeDeck, openShelf, saved, textOfPdf, upload } from './support/shelf';
import { button } from './support/tale';
import { expect, inspect, test } from './support/test';

test.use({ https: true });

test('bad files are named with their cause, and lose nothing that was typed @one-device', async ({
  device,
}) => {
  const page = await device('phone');
  await openShelf(page);
  await inspect(page, 'shelf-empty');
  await makeDeck(page, 'Essais');

  await button(page, 'Ajouter une carte').press('Enter');
  await page.getByLabel('Texte de la carte').fill('Une <b>tortue</b>');
  for (const [name, content, advice] of [
    ['photo.jpg', '\0\0\0\x18ftypheic\0\0\0\0mif1heic', /HEIC.*JPEG/],
    ['dessin.pdf', '%PDF-1.7', /PDF.*PNG/],
  ] as const) {
    await upload(page, 'Choisir une photo', name, Buffer.from(content));
    await expect(dialog(page).getByText(advice)).toBeVisible();
    await button(dialog(page), 'Fermer').click();
  }
  await page.getByLabel('Chercher une image').fill('château');
  await page.getByRole('radio', { name: 'château', exact: true }).first().press('Space');
  await inspect(page, 'shelf-card-phone');
  await page.getByLabel('Texte de la carte').press('Enter');
  await expect(button(page, /^Une <b>tortue<\/b>/).locator('img')).toHaveAttribute('src', /castle/);

  await button(page, 'Importer un tableur').click();
  await upload(
    page,
    'Choisir un fichier',
    'mots.csv',
    Buffer.from('famille;carte\nobjet;Une rame\nanimal;Un chat\nlieu;\n'),
  );
  await expect(dialog(page).getByRole('listitem')).toHaveText([/3.*animal/, /4/]);
  await inspect(page, 'shelf-faults');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Le Conte · 1 carte')).toBeVisible();

  await button(page, 'Imprimer').click();
  await inspect(page, 'shelf-print');
  expect(textOfPdf(await saved(page, 'Télécharger le PDF'))).toContain('Une <b>tortue</b>');
});

test('the cards that got no picture are listed, and illustrated in any order @one-device', async ({
  device,
}) => {
  const page = await device('phone');
  await openShelf(page);
  await makeDeck(page, 'La classe', 'La Fabrique');
  await button(page, 'Coller une liste de mots').click();
  await page.getByLabel('Un mot ou une expression par ligne').fill('Un chat\nZorglub\nKrzysztof');
  await button(page, 'Ajouter 3 cartes').click();
  await expect(page.getByText('2 cartes n’ont pas d’image.')).toBeVisible();
  await inspect(page, 'shelf-no-picture');
  for (const name of ['Krzysztof', 'Zorglub']) {
    await button(page, new RegExp(`^Illustrer.+${name}`)).click();
    await page.getByLabel('Chercher une image').fill('château');
    await page.getByRole('radio', { name: 'château', exact: true }).first().check();
    await button(page, 'Enregistrer').click();
    await expect(button(page, name).locator('img')).toHaveAttribute('src', /castle/);
  }
  await expect(page.getByText('pas d’image')).toBeHidden();
});

test('a shelf is searched, opened on another device, and moved as one file', async ({ device }) => {
  const laptop = await device('tablet');
  await openShelf(laptop);
  await makeDeck(laptop, 'Mon conte', 'Une copie des cartes de Veillée');
  await inspect(laptop, 'shelf-copy');
  await openShelf(laptop);
  await makeDeck(laptop, 'Vide');
  await openShelf(laptop);
  await laptop.getByRole('searchbox').fill('sorciere');
  const decks = laptop.getByRole('region', { name: 'Mes paquets' }).getByRole('link');
  await expect(decks).toHaveCount(1);
  await expect(decks).toHaveAccessibleName('Mon conte');

  await button(laptop, 'Protéger mon étagère').click();
  await laptop.getByLabel('Nom de l’étagère').fill('Chez Zoé');
  await laptop.getByLabel(/^Phrase secrète/).fill('trois petits chats');
  await button(laptop, 'Enregistrer').click();
  await button(laptop, 'C’est noté').click();
  await button(laptop, 'Fermer sur cet appareil').waitFor();
  await button(laptop, 'Exporter mon étagère').click();
  await dialog(laptop).getByLabel('Phrase secrète').fill('trois petits chats');
  const archive = readFileSync(await saved(laptop, 'Exporter'));

  const phone = await device('phone', { locale: 'en-GB' });
  await phone.getByRole('link', { name: 'My stories and cards' }).click();
  await button(phone, 'Open a shelf').click();
  await phone.getByLabel('Name of the shelf').fill('chez zoe');
  await phone.getByLabel('Passphrase', { exact: true }).fill('trois gros chats');
  await phone.keyboard.press('Enter');
  await expect(dialog(phone).getByText('do not go together')).toBeVisible();
  await inspect(phone, 'shelf-open');
  await phone.getByLabel('Passphrase', { exact: true }).fill('trois petits chats');
  await phone.keyboard.press('Enter');
  const onPhone = phone.getByRole('region', { name: 'My decks' }).getByRole('link');
  await expect(onPhone).toHaveCount(2);
  await inspect(phone, 'shelf-phone');

  await button(laptop, 'Changer la phrase secrète').click();
  await laptop.getByLabel('Phrase secrète actuelle').fill('trois petits chats');
  await laptop.getByLabel('Nouvelle phrase secrète').fill('quatre petits chats');
  await button(laptop, 'Enregistrer').click();
  await button(laptop, 'C’est noté').click();
  await phone.getByRole('searchbox').fill('conte');
  await expect(phone.getByRole('heading', { name: 'Your shelf must be opened again' })).toBeVisible();
  await button(phone, 'Open the shelf again').click();
  await phone.getByLabel('Passphrase', { exact: true }).fill('quatre petits chats');
  await phone.keyboard.press('Enter');
  await expect(onPhone).toHaveCount(1);
  await phone.getByRole('searchbox').fill('');
  await expect(onPhone).toHaveCount(2);

  await button(phone, 'Close on this device').click();
  await expect(onPhone).toHaveCount(0);
  await button(phone, 'Protect my shelf').click();
  await phone.getByLabel('Name of the shelf').fill('Next door');
  await phone.getByLabel(/^Passphrase/).fill('five little kittens');
  await phone.keyboard.press('Enter');
  await dialog(phone).getByRole('button', { name: 'I have it' }).click();
  await upload(phone, 'Import a shelf', 'mine.veillee-shelf', archive);
  await dialog(phone).getByLabel('Passphrase').fill('trois petits chats');
  await button(dialog(phone), 'Import').click();
  await expect(phone.getByText('2 items added.')).toBeVisible();
  await expect(onPhone).toHaveCount(2);
});
