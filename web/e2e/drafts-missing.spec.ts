import { banner, button, setUp, start } from './support/builder';
import { unsaved, unsavedText } from './support/drafts';
import { endStory, writeStory } from './support/follow';
import { Server } from './support/server';
import { makeDeck, openBook, openShelf, passage, stored } from './support/shelf';
import { expect, inspect, test } from './support/test';

test('a story’s draft is shown while its table is missing, and joins it when it is back', async ({
  device,
  server,
}) => {
  const page = await device('phone');
  await setUp(page, ['Léa'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await writeStory(page, 'Léa', 'Un ogre');
  await expect(page.getByText('Enregistré')).toBeVisible();
  const table = page.url();
  await server.stop();
  await writeStory(page, 'Léa', 'Un ogre dormait.');

  const elsewhere = Object.assign(new Server(server.seed + 1), { port: server.port });
  await elsewhere.start();
  try {
    await expect(unsavedText(page, /rejoindre leur histoire/)).toHaveValue('Un ogre dormait.');
    await button(page, 'Copier').click();
    await button(page, 'Copié').waitFor();
    await inspect(page, 'drafts-no-table-phone');
    await page.goto('./#/');
    await setUp(page, []);
    await expect(unsavedText(page, /rejoindre leur histoire/)).toHaveValue('Un ogre dormait.');
    await inspect(page, 'drafts-lobby-phone');
    await page.goto('./#/');
  } finally {
    await elsewhere.dispose();
  }

  await server.start();
  await page.goto(table);
  await expect(banner(page)).toContainText('Léa, raconte');
  await expect.poll(() => stored(page)).not.toContain('dormait');
  await expect(page.getByRole('textbox')).toHaveValue('Un ogre dormait.');
});

test('a book’s corrections are shown once it is gone, and a list of words outlasts its dialog', async ({
  device,
}) => {
  const page = await device('tablet');
  await setUp(page, ['Léa'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await writeStory(page, 'Léa', 'Un ogre');
  await endStory(page);
  await button(page, 'Rejouer').waitFor();
  await openBook(page);
  await button(page, 'Écrire ou corriger').click();
  await passage(page, 'Léa').fill('Un ogre de Quimper.');
  await openShelf(page);
  await expect(unsaved(page, /^Corrections/)).toHaveCount(0);
  await button(page, /^Options/)
    .first()
    .click();
  await button(page, 'Supprimer').click();
  await button(page, 'Oui, supprimer').click();
  await expect(unsavedText(page, /^Corrections d’un livre/)).toHaveValue('Un ogre de Quimper.');
  await inspect(page, 'drafts-no-book-tablet');

  await makeDeck(page, 'Pirates');
  const list = page.getByLabel('Un mot ou une expression par ligne');
  await button(page, 'Coller une liste de mots').click();
  await list.fill('Un pirate\nUne sirène');
  await page.reload();
  await button(page, 'Coller une liste de mots').click();
  await expect(list).toHaveValue('Un pirate\nUne sirène');
  await button(page, 'Ajouter 2 cartes').click();
  await expect.poll(() => stored(page)).not.toContain('sirène');
});
