import type { Page } from '@playwright/test';
import { button, sheet } from './support/builder';
import { addChildren, link, mark, protect, unlock } from './support/follow';
import { ask, backdate, firstLesson } from './support/progress';
import { saved, textOfPdf } from './support/shelf';
import { expect, inspect, test } from './support/test';

test.use({ https: true });

const stories = (page: Page) => page.getByRole('list', { name: 'Ses histoires' }).getByRole('button');

test('an adult writes a model story, keeps it through a reload, and teaches it in their own order', async ({
  device,
}) => {
  const page = await device('tablet');
  await page.goto('./#/follow');
  await expect(button(page, /^Commencer/)).toHaveCount(6);
  await inspect(page, 'plans-welcome');
  await protect(page);
  await link(page, 'Écrire une histoire modèle').click();
  await page.getByLabel('Titre').fill('La moufle');
  await page.getByRole('textbox', { name: 'Personnage' }).fill('Une souris');
  await button(page, /^Image\s: Personnage/).click();
  await sheet(page).getByRole('radio').first().check();
  await inspect(page, 'model-picture');
  await button(sheet(page), 'Valider').click();
  await page.getByRole('textbox', { name: 'Résultat' }).fill('Elle entre dans la moufle.');
  await button(page, 'Ajouter une question').click();
  await page.getByRole('textbox', { name: 'Question 1' }).fill('Qui a froid ?');
  await page.reload();
  await button(page, 'Enregistrer').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Chaque question' })).toBeVisible();
  await page.getByRole('textbox', { name: 'Réponse 1' }).fill('La souris');
  await page.getByRole('textbox', { name: 'Réponse 2' }).fill('Le loup');
  await inspect(page, 'model-editor');
  await button(page, 'Enregistrer').click();
  await expect(link(page, 'La moufle')).toBeVisible();

  await link(page, /^Adapter/)
    .first()
    .click();
  await page.getByLabel('Nom de la séance').fill('Avec la souris');
  await page.getByLabel('Histoire modèle').selectOption('La moufle');
  await button(page, /^Ajouter l’étape\s: Les questions/).click();
  await button(page, /^Avancer l’étape\s: Les questions/).click();
  await page.getByRole('checkbox', { name: /grand froid/ }).uncheck();
  await button(page, 'Enregistrer').click();
  await expect(page.getByRole('alert').getByText('au moins un paquet').first()).toBeVisible();
  await page.getByRole('checkbox', { name: /la ferme/ }).check();
  await inspect(page, 'lesson-editor');
  await button(page, 'Enregistrer').click();
  await addChildren(page, ['Léa', 'Tom']);
  await expect(page.getByLabel('Pour qui')).toBeVisible();
  await inspect(page, 'plans-overview');
  await button(page, /^Commencer\s: Avec la souris/).dblclick();
  await expect(page.getByRole('main')).toContainText(/Écouter.*Dans l’ordre.*Les questions.*Raconter/s);
  await page.goto('./#/follow');
  await unlock(page);
  await expect(link(page, /^Observer/)).toHaveCount(1);
});

test('a ready-made lesson asks a class about its tablets, and leaves out who is absent', async ({
  device,
}) => {
  const page = await device('tablet');
  await page.goto('./#/follow');
  await protect(page);
  await button(page, 'Ajouter des enfants').click();
  await page.getByLabel('Prénoms ou liste de classe').fill('Ana, Bo, Cy, Dan, Eva, Flo, Gus, Hal, Ivy');
  await button(page, 'Ajouter 9 enfants').click();
  await button(page, /^Commencer/)
    .first()
    .click();
  await expect(button(sheet(page), 'Ouvrir les tables')).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Ana').click();
  const asked = page.waitForRequest(/follow\/tables$/);
  await button(page, /^Commencer/)
    .first()
    .click();
  expect((await asked).postDataJSON().children).toHaveLength(8);
  await expect(page.getByRole('heading', { name: /Roule, roule/ })).toBeVisible();
});

test('kinds are corrected and counted apart, goals show progress, and the grid makes a group', async ({
  device,
  server,
}) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  for (const [week, id] of backdate(server, 'Léa', 5).entries()) {
    const observe = (observation: object) => ask(page, 'POST', `stories/${id}/observation`, observation);
    await observe({ type: 'mark', part: 'problem', mark: week > 1 ? 'alone' : 'helped' });
    await observe({ type: 'mark', part: 'goal', mark: week > 3 ? 'helped' : 'absent' });
    await observe({ type: 'kind', kind: 'retelling' });
  }
  await link(page, /^Léa/).click();
  await expect(page.getByText('5 rappels · 1 invention')).toBeVisible();
  await page.getByLabel('Rappels (5)').check();
  await expect(page.getByText(/^Échantillon/).first()).toContainText('5 histoires');
  await button(page, 'Ajouter un objectif').click();
  await button(page, 'Ajouter cet objectif').click();
  const goals = page.getByRole('region', { name: 'Ses objectifs' });
  await expect(goals).toContainText('Atteint');
  await button(page, 'Ajouter un objectif').click();
  await sheet(page).getByRole('combobox').selectOption('Faire des phrases plus longues');
  await sheet(page).getByRole('spinbutton').fill('9');
  await inspect(page, 'goal-sheet');
  await button(page, 'Ajouter cet objectif').click();
  await expect(goals).toContainText('En cours');
  await inspect(page, 'child-goals');

  await stories(page).first().click();
  await mark(page, 'Lieu', 'Absent');
  await sheet(page).getByLabel('Modèle', { exact: true }).check();
  await inspect(page, 'story-kind');
  await button(sheet(page), 'Fermer').click();
  await expect(page.getByText('5 rappels · 0 invention')).toBeVisible();
  await expect(stories(page).first()).toContainText('Modèle · Pas comptée');

  await link(page, 'Suivi des enfants').click();
  await link(page, /^Grille et bilans/).click();
  await expect(page.getByRole('row', { name: /^Léa/ })).toHaveAccessibleName(/Sans aide Non noté Avec aide/);
  await expect(page.getByText(/^Reste à observer/)).toContainText('Tom');
  await inspect(page, 'group-grid');
  const reports = textOfPdf(await saved(page, 'Bilans pour les parents'));
  expect(reports).toMatch(/Léa.*Atteint.*trop peu.*Tom/s);
  await button(page, 'Créer ce groupe').click();
  await link(page, /^Dans «/).click();
  await expect(page.getByRole('region', { name: /^Atelier.*But/ })).toContainText('Léa');
});
