import type { Page } from '@playwright/test';
import { banner, button, join, setUp, sheet, start } from './support/builder';
import { endStory, link, prepareLesson, protect, unlock, writeStory } from './support/follow';
import { Line } from './support/line';
import { chapter, openBook, passage, stored } from './support/shelf';
import { expect, inspect, test } from './support/test';

const QUICK_GAME = ['Cartes surprises', 'Sans échange'];

const story = (page: Page, name: string) => page.getByRole('textbox', { name: `L’histoire de ${name}` });

async function writeInGallery(page: Page, name: string, text: string) {
  await button(page, `Écrire l’histoire de ${name}`).click();
  await story(page, name).fill(text);
  await page.keyboard.press('Escape');
}

test.use({ https: true });

test('a book has every word of its stories, whenever they were typed, under their tellers’ names', async ({
  device,
}) => {
  const adult = await device('tablet');
  await setUp(adult, ['Léa', 'Tom'], ...QUICK_GAME);
  const table = adult.url();
  const tom = await join(adult, device, 'Tom');
  await start(adult);

  await test.step('the letters typed just before « Fin ! » are in the book', async () => {
    await writeStory(adult, 'Léa', '');
    await button(adult, /^Choisir l’émotion/).click();
    await button(sheet(adult), 'La joie').click();
    await expect(button(adult, /^Fin\s!/)).toBeEnabled();
    await story(adult, 'Léa').pressSequentially('Une fée 🧚 vole');
    await button(adult, /^Fin\s!/).click();
    await expect(banner(tom)).toContainText('Tom, raconte');
    await endStory(tom);
    await button(adult, 'Ouvrir le livre').click();
    await expect(chapter(adult, 'Léa')).toContainText('Une fée 🧚 vole');
  });

  await test.step('an open book shows late words, and still does with one chapter retitled', async () => {
    await writeInGallery(tom, 'Tom', 'Un lou dort');
    await expect(chapter(adult, 'Tom')).toContainText('Un lou dort');
    await button(adult, 'Écrire ou corriger').click();
    await adult.getByLabel('Titre de l’histoire (Léa)').fill('Le grand envol');
    await button(adult, 'Enregistrer').click();
    await expect(chapter(adult, 'Léa').locator('h2')).toHaveText('Le grand envol');
    await writeInGallery(tom, 'Tom', 'Un lou dort au soleil');
    await expect(chapter(adult, 'Tom')).toContainText('Un lou dort au soleil');
    await expect(chapter(adult, 'Léa').locator('h2')).toHaveText('Le grand envol');
  });

  await test.step('a correction is saved over a story that has grown meanwhile', async () => {
    await button(adult, 'Écrire ou corriger').click();
    await passage(adult, 'Tom').fill('Un loup dort au soleil');
    await writeInGallery(tom, 'Tom', 'Un lou dort au soleil et ronfle.');
    await expect(tom.getByRole('article', { name: 'L’histoire de Tom' })).toContainText('ronfle');
    await button(adult, 'Enregistrer').click();
    await expect(chapter(adult, 'Tom')).toContainText('Un loup dort au soleil et ronfle.');
    await button(adult, 'Fermer').click();
  });

  await test.step('what is typed in the gallery is in the book on the shelf', async () => {
    await writeInGallery(adult, 'Léa', 'Une fée 🧚 vole très haut');
    await openBook(adult, /Nos histoires/);
    await expect(chapter(adult, 'Léa')).toContainText('Une fée 🧚 vole très haut');
    await adult.goto(table);
  });

  await test.step('Léa’s story stays hers, and in its book, when Zoé takes her seat', async () => {
    await writeInGallery(adult, 'Léa', 'Une fée 🧚 vole très haut, puis se pose.');
    await button(adult, 'Rejouer').click();
    await adult.getByRole('region', { name: 'Qui joue' }).getByRole('textbox').first().fill('Zoé');
    await adult.keyboard.press('Tab');
    await button(adult, 'Retirer Zoé').waitFor();
    await button(adult, 'Revoir les histoires').click();
    await button(adult, 'Écrire l’histoire de Léa').click();
    await expect(story(adult, 'Léa')).toHaveValue(/se pose/);
    await adult.keyboard.press('Escape');
    await button(adult, 'Rejouer').click();
    await start(adult);
    await expect(banner(adult)).toContainText('Zoé, raconte');
    await openBook(adult, /Nos histoires/);
    await expect(chapter(adult, 'Léa')).toContainText('très haut, puis se pose.');
    await expect(adult.getByRole('article')).not.toContainText('Zoé');
  });

  expect(await stored(tom), 'a child’s device gets no shelf').not.toContain('veillee.shelf');
});

test('words typed offline join their story, although a new game has started', async ({ device, server }) => {
  const adult = await device('tablet');
  await setUp(adult, ['Léa'], ...QUICK_GAME);
  const line = await Line.to(server);
  const lea = await device('phone', { baseURL: line.url });
  await lea.goto(`./${new URL(adult.url()).hash}`);
  await button(adult.getByRole('group', { name: /^Appareil/ }), 'Léa').click();
  await start(adult);
  await writeStory(lea, 'Léa', 'Un ogre');
  await expect(lea.getByText('Enregistré')).toBeVisible();

  line.cut();
  await story(lea, 'Léa').fill('Un ogre dormait.');
  await writeStory(adult, 'Léa', 'Un ogre chantait.');
  await endStory(adult);
  await button(adult, 'Rejouer').click();
  await start(adult);
  await expect(banner(adult)).toContainText('Léa, raconte');

  line.mend();
  await expect(story(lea, 'Léa')).toHaveValue('');
  await expect.poll(() => stored(lea)).not.toContain('dormait');
  await openBook(adult);
  await expect(adult.getByRole('article')).toContainText('Un ogre chantait. Un ogre dormait.');
});

test('deleting a child or a story takes their drafts, and leaves the other chapters’ @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await page.goto('./#/follow');
  await protect(page);
  await button(page, 'Ajouter des enfants').click();
  await page.getByLabel('Prénoms ou liste de classe').fill('Capucine, Tom, Zoé');
  await button(page, 'Ajouter 3 enfants').click();
  await prepareLesson(page, 'Mardi');
  await start(page);
  for (const name of ['Capucine', 'Tom', 'Zoé']) {
    await writeStory(page, name, `Le loup de ${name} dort.`);
    await endStory(page);
  }
  // Too long to be sent, it stays in this browser.
  await writeInGallery(page, 'Capucine', 'Zanzibar. '.repeat(10_001));
  await button(page, 'Ouvrir le livre').click();
  await button(page, 'Écrire ou corriger').click();
  await passage(page, 'Capucine').fill('Il part à Zanzibar.');
  await passage(page, 'Tom').fill('Il part à Tombouctou.');
  await passage(page, 'Zoé').fill('Il part à Quimper.');
  await button(page, 'Fermer').click();
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await openBook(otherTab);
  await expect(passage(otherTab, 'Capucine')).toHaveValue('Il part à Zanzibar.');

  await link(page, 'Suivi des enfants').click();
  await unlock(page);
  await link(page, /^Capucine/).click();
  await button(page, 'Effacer cet enfant').click();
  await button(page, 'Oui, continuer').click();
  await expect(otherTab.getByRole('article')).not.toContainText('Capucine');
  await passage(otherTab, 'Zoé').fill('Il reste à Quimper.');
  await otherTab.close();
  await link(page, /^Zoé/).click();
  expect((await stored(page)).match(/Capucine|Zanzibar/)?.[0]).toBeUndefined();
  await button(page.getByRole('list', { name: 'Ses histoires' }), /Mardi/).click();
  await button(page, 'Effacer cette histoire').click();
  await button(page, 'Oui, continuer').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await stored(page), 'the story may yet come back').toContain('Quimper');
  await page.goto('./#/follow');
  await button(page, 'Corbeille').click();
  await button(page, 'Supprimer pour de bon').click();
  await button(page, 'Oui, supprimer').click();
  await expect(page.getByText('La corbeille est vide')).toBeVisible();
  expect(await stored(page)).not.toMatch(/Zoé|Quimper/);

  await openBook(page);
  await expect(page.getByLabel(/^Texte\s:/)).toHaveCount(1);
  await expect(passage(page, 'Tom')).toHaveValue('Il part à Tombouctou.');
  await inspect(page, 'book-draft');
  await button(page, 'Enregistrer').click();
  await expect(page.getByRole('article')).toContainText('Il part à Tombouctou.');
  await expect(page.getByRole('article')).not.toContainText(/Capucine|Zanzibar|Zoé|Quimper/);
});

test('a class has one book, with every story of every game, finished or not', async ({ device }) => {
  const page = await device('tablet');
  await setUp(page, [], ...QUICK_GAME);
  await button(page, 'Toute une classe').click();
  await button(page, 'Nouvelle classe').click();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await button(page, 'Ouvrir les tables').click();
  await button(page, 'Le livre de la classe').click();
  await expect(page.getByText('Rien n’a encore été raconté').first()).toBeVisible();

  async function playAt(group: string, name: string) {
    await link(page.getByRole('region', { name: group }), 'Voir la table').click();
    await page.getByLabel('Prénom ou équipe').fill(name);
    await start(page);
  }

  await playAt('Groupe 1', 'Léa');
  await writeStory(page, 'Léa', 'La première.');
  await endStory(page);
  await button(page, 'Rejouer').click();
  await start(page);
  await writeStory(page, 'Léa', 'La deuxième.');
  await endStory(page);
  await button(page, 'Rejouer').waitFor();
  await page.goBack();
  await playAt('Groupe 2', 'Tom');
  await writeStory(page, 'Tom', 'Une histoire sans fin');
  await expect(page.getByText('Enregistré')).toBeVisible();

  const addresses = new Set<string>();
  for (let presses = 0; presses < 2; presses++) {
    await page.goBack();
    await button(page, 'Le livre de la classe').click();
    await expect(chapter(page, 'Léa')).toContainText(['La première.', 'La deuxième.']);
    await expect(chapter(page, 'Tom')).toContainText('Une histoire sans fin');
    addresses.add(page.url());
  }
  expect(addresses.size).toBe(1);
});
