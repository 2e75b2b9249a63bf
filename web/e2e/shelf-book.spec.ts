import { readFileSync } from 'node:fs';
import { exportBook } from './support/book';
import * as builder from './support/builder';
import { dialog, makeDeck, openShelf, photo, photosInPdf, textOfPdf, upload, words } from './support/shelf';
import { addSeat, button, deal, host } from './support/tale';
import { expect, inspect, test } from './support/test';

/** As a teacher's Excel saves it: a title, a column for each category, semicolons, Windows-1252. */
const SHEET = Buffer.from(
  [
    'Sortie à la ferme;;;;',
    'Temps;Lieux;Personnages;Problèmes;Solutions',
    "En été;À l'étable;Un âne;Un orage;Une échelle",
    'À Noël;Près de la mare;;Une clé perdue;Un gâteau',
  ].join('\r\n'),
  'latin1',
);
const STORIES = {
  Zoé: 'Cet été-là, le tonnerre gronda sur la ferme. « Vite, à l’abri ! » cria notre héros, le cœur battant.',
  Léo: 'Quelqu’un avait perdu la clé du poulailler.\nOn la retrouva au milieu du gâteau, et tout le monde a ri.',
};

test('a photo and a spreadsheet make a deck, a game and a book that outlasts the deck @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await openShelf(page);
  await makeDeck(page, 'La ferme', 'La Fabrique');
  const deckUrl = page.url();

  await button(page, 'Ajouter une carte').click();
  await expect(page.getByLabel('Texte de la carte')).toBeFocused();
  await page.getByLabel('Texte de la carte').fill('Moustache');
  await upload(page, 'Choisir une photo', 'IMG_0042.JPG', await photo(page));
  await button(page, 'Utiliser cette image').waitFor();
  await inspect(page, 'shelf-crop');
  await button(page, 'Utiliser cette image').click();
  await expect(page.getByRole('figure').locator('img')).toHaveAttribute('src', /upload/);
  await inspect(page, 'shelf-card');
  await button(page, 'Enregistrer').click();

  await button(page, 'Importer un tableur').click();
  await upload(page, 'Choisir un fichier', 'ferme.csv', SHEET);
  await expect(
    dialog(page).getByRole('listitem').filter({ hasText: 'Une échelle' }).locator('img'),
  ).toHaveAttribute('src', /ladder/);
  await inspect(page, 'shelf-import');
  await button(page, 'Ajouter 9 cartes').click();
  await expect(page.getByText('La Fabrique · 10 cartes')).toBeVisible();
  await inspect(page, 'shelf-deck');

  await page.goto('./#/');
  await builder.setUp(page, Object.keys(STORIES), 'Cartes surprises', 'Sans échange');
  await builder.button(page, /^Les cartes/).click();
  await page.getByRole('checkbox', { name: /^La ferme\s*10\scartes/ }).check();
  await page.getByLabel('Les cartes de Veillée').uncheck();
  await inspect(page, 'shelf-builder-lobby');
  await button(dialog(page), 'Fermer').click();
  await builder.start(page);
  for (const name of Object.keys(STORIES)) await builder.tell(page, name);

  await button(page, 'Ouvrir le livre').click();
  await button(page, 'Écrire ou corriger').click();
  await page.getByLabel('Titre du livre').fill('Une journée à la ferme');
  for (const [name, story] of Object.entries(STORIES))
    await page.getByLabel(new RegExp(`^Texte\\s: ${name}`)).fill(story);
  await button(page, 'Enregistrer').click();
  const pdf = await exportBook(page, /^PDF/);
  const printed = textOfPdf(pdf);
  for (const text of ['Une journée à la ferme', 'Moustache', 'Un âne', ...Object.values(STORIES)]) {
    expect(printed).toContain(words(text));
  }
  expect(photosInPdf(pdf)).toBeGreaterThan(0);
  await inspect(page, 'book-builder');
  const book = readFileSync(pdf);

  const expectSameBook = async () => {
    await openShelf(page);
    await page.getByRole('link', { name: 'Une journée à la ferme' }).click();
    expect(readFileSync(await exportBook(page, /^PDF/)).equals(book)).toBe(true);
  };
  await page.goto(deckUrl);
  await button(page, 'Moustache').click();
  await page.getByLabel('Texte de la carte').fill('Un lion');
  await page
    .getByRole('radio', { name: 'Un lion' })
    .or(page.getByRole('radio', { name: 'tête de lion' }))
    .first()
    .check();
  await button(page, 'Enregistrer').click();
  await button(page, 'Un lion').waitFor();
  await expectSameBook();

  await openShelf(page);
  await inspect(page, 'shelf-tablet');
  await button(page, /^Options\s: La ferme/).click();
  await button(page, 'Supprimer').click();
  await button(page, 'Oui, supprimer').click();
  await expect(page.getByRole('link', { name: 'La ferme', exact: true })).toBeHidden();
  await expectSameBook();
});

test('a spoken tale with a deck of one’s own becomes a picture book, which a link shares', async ({
  device,
}) => {
  const { host: ana } = await host(device, 'Ana');
  const { page } = ana;
  const table = page.url();
  await openShelf(page);
  await makeDeck(page, 'Pirates');
  const lists = {
    Personnage:
      'Un pirate, Un perroquet, Une sirène, Un requin, Une pieuvre, Un crabe, Une baleine, Un singe, Une tortue, Un dauphin',
    Objet:
      'Une ancre\nUne boussole\nUn sabre\nUn canon\nUn coffre\nUne bouteille\nUn tonneau\nUn drapeau\nUne longue-vue\nUn hameçon\nUne perle\nUn ananas',
    Dénouement: 'Et depuis, la mer est calme.\nLe trésor, c’était le voyage.',
  };
  for (const [kind, list] of Object.entries(lists)) {
    await button(page, 'Coller une liste de mots').click();
    await page.getByRole('radio', { name: kind }).check();
    await page.getByLabel('Un mot ou une expression par ligne').fill(list);
    await button(page, /^Ajouter \d+ cartes/).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(button(page, /^Un perroquet/).locator('img')).toHaveAttribute('src', /parrot/);
  await inspect(page, 'shelf-deck-phone');

  await page.goto(table);
  const bob = await addSeat(page, 'Bob');
  await page.getByText('Les cartes', { exact: true }).click();
  await page.getByRole('checkbox', { name: /^Pirates/ }).check();
  await page.getByLabel('Les cartes de Veillée').uncheck();
  await inspect(page, 'shelf-tale-lobby');
  const teller = Object.assign(ana, { sharesPhone: true });
  await deal(teller);
  await teller.playOut();
  await bob.answer(/^Bravo/);
  await button(page, 'Ouvrir le livre').waitFor();
  await inspect(page, 'book-finale');

  await button(page, 'Ouvrir le livre').click();
  await button(page, 'Écrire ou corriger').click();
  const opening = 'Il était une fois, sur une île que personne n’avait dessinée…';
  await page
    .getByLabel(/^Texte\s:/)
    .first()
    .fill(opening);
  await page.reload();
  await button(page, 'Ouvrir le livre').click();
  await button(page, 'Enregistrer').click();
  await button(page, 'Partager, renommer…').click();
  await button(page, 'Créer un lien secret').click();
  const link = await page.getByLabel('Lien secret').inputValue();
  await inspect(page, 'book-share');

  const granny = await device('phone');
  await granny.goto(link);
  await expect(granny.getByRole('article')).toContainText(opening);
  await expect(button(granny, 'Écrire ou corriger')).toBeHidden();
  await inspect(granny, 'book-phone');
  await button(granny, 'Page suivante').click();
  await expect(granny.getByText(opening)).toBeVisible();
  await inspect(granny, 'book-page');
  const printed = textOfPdf(await exportBook(granny, /^PDF/));
  expect(printed).toContain(opening);
  expect(printed).toMatch(/Et depuis, la mer est calme\.|Le trésor, c’était le voyage\./);

  await button(page, 'Retirer le lien').click();
  await button(page, 'Créer un lien secret').waitFor();
  await granny.reload();
  await expect(granny.getByRole('alert').first()).toContainText('Ce lien ne mène plus nulle part');
});
