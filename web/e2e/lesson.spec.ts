import type { Page } from '@playwright/test';
import { banner, button, join, sheet, start, tool } from './support/builder';
import { addChildren, endStory, link, protect, unlock, writeStory } from './support/follow';
import { answer, goOn, lay, listen, meetWords, step } from './support/lesson';
import { listenTo } from './support/narrator';
import { tellByPointing, turnOnPointing } from './support/pointing';
import { saved, textOfPdf } from './support/shelf';
import { expect, inspect, test } from './support/test';

test.use({ https: true });

const SIX_PARTS = /^Commencer\s: Ce que ressent le héros/;

async function inTools(page: Page, label: string) {
  await button(page, 'Outils de l’adulte').press('Enter');
  await sheet(page).getByLabel(label).check();
  await button(sheet(page), 'Fermer').click();
}

async function leaTells(page: Page, words: string) {
  await expect(banner(page)).toContainText('Léa, ');
  const field = page.getByRole('textbox');
  if (!(await field.isVisible())) await button(page, /^Écrire/).click();
  await field.fill(words);
  await endStory(page);
}

test('five taps lead to a lesson, whose steps a speaking child and a pointing one go through @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  let taps = 0;
  await page.exposeFunction('tapped', () => (taps += 1));
  await page.evaluate('addEventListener("pointerdown", () => tapped(), true)');

  await link(page, 'Jouer avec des enfants').click();
  await link(page, 'Séances et suivi des enfants').click();
  await button(page, /^Commencer/)
    .first()
    .click();
  await expect(page.getByRole('heading', { name: /Roule, roule/ })).toBeVisible();
  await page.getByLabel('Prénom ou équipe').click();
  await page.keyboard.type('Léa\n');
  await expect(button(page, 'Retirer Léa')).toBeVisible();
  await page.keyboard.type('Tom');
  await start(page);
  await expect(step(page, 'Les mots')).toHaveAttribute('aria-current', 'step');
  expect(taps).toBe(5);

  await turnOnPointing(page, 'Tom');
  await meetWords(page);
  let picture = await listen(page);
  await step(page, 'Dans l’ordre').click();
  await lay(page, picture, ['Léa', 'Personnage'], ['Tom', 'Problème'], ['Léa', 'Solution']);
  await goOn(page, 'Dans l’ordre');
  await step(page, 'Raconter').click();
  await leaTells(page, 'L’œuf roule et le bébé sort.');
  await tellByPointing(page, 'Tom');
  await goOn(page, 'Raconter');
  await expect(banner(page)).toContainText('On a fait tout le chemin');

  // Only children who are followed have a page. This lesson has all six steps.
  await link(page, 'Suivi des enfants').click();
  await protect(page);
  await addChildren(page, ['Léa', 'Tom']);
  await expect(page.getByLabel('Pour qui')).toBeVisible();
  await button(page, SIX_PARTS).click();
  await expect(page.getByRole('heading', { name: 'L’île chatouilleuse' })).toBeVisible();
  await inspect(page, 'lesson-path');
  await turnOnPointing(page, 'Tom');

  picture = await listen(page);
  await meetWords(page);
  await step(page, 'Dans l’ordre').click();
  await lay(page, picture, ['Léa', 'Temps'], ['Tom', 'Solution']);
  await expect(picture('Solution')).toBeDisabled();
  await page.reload();
  await expect(picture('Solution')).toBeDisabled();
  await inspect(page, 'lesson-order');
  await lay(page, picture, ['Tom', 'Lieu'], ['Léa', 'Personnage'], ['Tom', 'Problème']);
  await lay(page, picture, ['Léa', 'Réaction'], ['Tom', 'Solution']);
  await goOn(page, 'Dans l’ordre');

  await step(page, 'Les questions').click();
  await answer(page, 'Léa', 'Une baleine');
  await button(page, 'Continuer').click();
  await answer(page, 'Tom', 'Plouf la chatouille');
  await inspect(page, 'lesson-question');
  await button(page, 'Continuer').click();
  await answer(page, 'Léa', 'La tristesse');
  await goOn(page, 'Les questions');

  await step(page, 'Raconter').click();
  const scenes = page.getByRole('checkbox').locator('.window > span > img');
  await expect(scenes).toHaveCount(6);
  await inTools(page, 'Avec les pictogrammes');
  await expect(scenes).toHaveCount(0);
  await inspect(page, 'lesson-pictograms');
  await leaTells(page, 'Le phoque est perdu et la baleine le ramène.');
  await tellByPointing(page, 'Tom');
  await goOn(page, 'Raconter');

  // The adult shows how, on Léa's board. The children then invent theirs.
  await step(page, 'Inventer').click();
  await inTools(page, 'Je raconte un modèle');
  await page.getByRole('textbox').fill('Un beau matin, un très vieux morse décida de traverser la banquise.');
  await endStory(page);
  await expect(banner(page)).toContainText('Tom, ');
  await tool(page, /^Passer/);
  await expect(page.getByRole('article', { name: 'L’histoire de l’adulte' })).toContainText('vieux morse');
  await goOn(page, 'Inventer');
  await step(page, 'Inventer').click();
  await writeStory(page, 'Léa', 'Un renard a froid.');
  await endStory(page);
  await tellByPointing(page, 'Tom');
  await goOn(page, 'Inventer');

  await link(page, 'Suivi des enfants').click();
  await unlock(page);
  const stories = page.getByRole('list', { name: 'Ses histoires' }).getByRole('button');
  await link(page, /^Léa/).click();
  await expect(page.getByText('1 rappel · 1 invention', { exact: true })).toBeVisible();
  await page.getByLabel('Inventions (1)').check();
  await expect(stories.filter({ hasText: 'Invention' })).toContainText('4 mots');
  await page.getByLabel('Rappels (1)').check();
  await expect(stories.filter({ hasText: 'Rappel avec les pictogrammes' })).toContainText('9 mots');
  await link(page, 'Suivi des enfants').click();
  await link(page, /^Tom/).click();
  await expect(page.getByText('1 rappel · 1 invention, dont 2 en images')).toBeVisible();
  expect(textOfPdf(await saved(page, 'Bilan pour les parents'))).toMatch(
    /En montrant des images[^]*court\s·\stombe/,
  );
});

test('a child who cannot read is told each step, on their own phone, and retells with no help', async ({
  device,
}) => {
  const adult = await device('tv');
  await adult.goto('./#/follow');
  await button(adult, SIX_PARTS).click();
  await adult.getByLabel('Prénom ou équipe').fill('Léa');
  await button(adult, 'Ajouter').click();
  await adult.getByLabel('Sans aide').check();
  const phone = await join(adult, device, 'Léa');
  const heard = await listenTo(phone);
  await phone.getByText('On va bientôt jouer').click();
  await start(adult);

  await step(adult, 'Les questions').click();
  await expect
    .poll(() => heard)
    .toEqual(expect.arrayContaining(['montre la réponse.', 'Qui est l’île, en vrai ?', 'Une tortue']));
  await expect(button(phone, 'Les étapes')).toBeHidden();
  await button(phone, 'Une tortue').click();
  await expect.poll(() => heard).toContain('Pas tout à fait. On essaie encore.');
  await inspect(phone, 'lesson-question-phone');
  await answer(phone, 'Léa', 'Une baleine');

  await button(adult, 'Les étapes').click();
  await step(adult, 'Raconter').click();
  await expect.poll(() => heard.at(-1)).toMatch(/^raconte l’histoire sans les images/);
  await expect(phone.getByRole('checkbox')).toHaveCount(0);

  // Another game cannot be dealt over it without a word.
  await tool(adult, 'Les étapes');
  await step(adult, 'Inventer').click();
  await expect(sheet(adult)).toContainText('n’est pas finie');
  await button(sheet(adult), 'Non').click();
  await step(adult, 'Raconter').click();
  await button(phone, /^Fin\s!/).click();
  await expect(adult.getByRole('article', { name: 'L’histoire de Léa' })).toBeVisible();
  await button(adult, 'Ouvrir le livre').click();
  await expect(adult.getByRole('heading', { name: 'L’île chatouilleuse' }).first()).toBeVisible();
});
