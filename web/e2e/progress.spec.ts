import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { button, sheet } from './support/builder';
import { link } from './support/follow';
import { ask, backdate, firstLesson, TOLD } from './support/progress';
import { saved, textOfPdf } from './support/shelf';
import { expect, inspect, SIZES, test } from './support/test';

const stories = (page: Page) => page.getByRole('list', { name: 'Ses histoires' }).getByRole('button');
const utterance = (page: Page, number: number) =>
  page.getByRole('listitem', { name: `Énoncé ${number}`, exact: true });
const section = (page: Page, name: string) =>
  page.locator('section').filter({ has: page.getByRole('heading', { name }) });
const hasSample = (within: Locator, size: string) =>
  expect(within.getByText(/^Échantillon/)).toContainText(size);

async function inspectWhole(page: Page, name: string) {
  await inspect(page, name);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

test.use({ https: true });

test('the adult corrects a transcript, and the measures and the files follow @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  await link(page, /^Léa/).click();
  await stories(page).click();
  const story = sheet(page);
  // 14 + 2 + 10 + 6 + 10 + 8 + 4 words, less the repeated "le", and without "euh".
  await hasSample(story, '7 énoncés, 53 mots. C’est trop peu');
  await expect(story).toContainText('Pas employés : donc');

  await button(utterance(page, 1), 'le').first().click();
  await hasSample(story, '7 énoncés, 54 mots');
  await button(utterance(page, 1), 'le').first().click();
  await button(page, 'Adulte dans l’énoncé 2').click();
  await hasSample(story, '6 énoncés, 51 mots');
  await story.getByLabel('Couper avant lui').check();
  await button(utterance(page, 1), 'Couper avant et').click();
  await hasSample(story, '7 énoncés, 51 mots');
  await button(page, 'Joindre l’énoncé 6 au précédent').click();
  await hasSample(story, '6 énoncés, 51 mots');
  await button(page, 'Annuler le dernier changement').click();
  await hasSample(story, '7 énoncés, 51 mots');
  await button(page, 'Corriger l’énoncé 2').click();
  await story.getByRole('textbox', { name: 'Énoncé 2' }).fill('et donc il a vu une fée.');
  await page.keyboard.press('Enter');
  await expect(story).toContainText('2 sur 2');
  await expect(button(page, 'Corriger l’énoncé 2')).toBeFocused();
  await story.getByLabel('Marquer une hésitation').check();
  await inspect(page, 'progress-story-tablet');
  await page.setViewportSize(SIZES.phone.viewport);
  await inspect(page, 'progress-story-phone');

  const chat = readFileSync(await saved(story, 'CHAT'), 'utf8');
  expect(chat).toContain(
    '*CHI:\t&-euh un matin , le [/] le petit ogre est parti .\n*CHI:\tet donc il a vu une fée .\n*INV:\tet après ?\n',
  );

  // Text that was never added is kept.
  await story.getByLabel('Ajouter du texte à la fin').fill('C’est fini.');
  await button(story, 'Fermer').click();
  await expect(stories(page)).toContainText('8 énoncés, 55 mots');

  await page.reload();
  await stories(page).click();
  await button(page, 'Revenir au texte de la partie').click();
  await button(page, 'Oui, continuer').click();
  await hasSample(story, '7 énoncés, 53 mots');
});

test('a correction that cannot be sent is kept on the page, and sent later', async ({ device }) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  await link(page, /^Léa/).click();
  await stories(page).click();
  await hasSample(sheet(page), '7 énoncés, 53 mots');
  await page.context().setOffline(true);
  await button(utterance(page, 1), 'le').first().click();
  await expect(sheet(page)).toContainText('Rien n’est perdu');
  await page.context().setOffline(false);
  await expect(sheet(page)).not.toContainText('Rien n’est perdu');
  await hasSample(sheet(page), '7 énoncés, 54 mots');
});

test('the adult confirms and moves guessed cuts, strikes out a match and marks an error', async ({
  device,
  server,
}) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  const path = `stories/${backdate(server, 'Léa', 1).join()}/transcript`;
  const { version } = await ask<{ version: string }>(page, 'GET', path);
  const added =
    'la fée a prendu sa baguette hier elle a chanté alors le le roi est venu [rit] et puis il a xxx';
  await ask(page, 'PUT', path, { version, utterances: [], added });
  await link(page, /^Léa/).click();
  await expect(page.getByRole('img', { name: /^Mots par énoncé\s: ≈\s5 le/ })).toBeVisible();
  await expect(stories(page).last()).toContainText('≈ 4 énoncés, 19 mots');
  await stories(page).last().click();
  const story = sheet(page);
  await expect(story).toContainText('3 coupes devinées');
  await expect(story).toContainText('Sans 1 énoncé avec « xxx »');

  await story.getByLabel('Déplacer la coupe avant lui', { exact: true }).check();
  await button(utterance(page, 1), 'Déplacer la coupe avant hier').dblclick();
  await expect(utterance(page, 2)).toContainText('hier elle a chanté');
  await button(page, 'Confirmer la coupe avant l’énoncé 3').click();
  await expect(story).toContainText('1 coupe devinée');
  await button(story, 'Écarter chanter · mot visé').click();
  await expect(story).toContainText('0 sur 2');
  await story.getByLabel('Marquer une erreur').check();
  await button(utterance(page, 1), 'prendu').click();
  await story.getByLabel(/^Forme attendue/).pressSequentially('pris');
  for (const size of ['phone', 'tablet'] as const) {
    await page.setViewportSize(SIZES[size].viewport);
    await story.getByLabel(/^Forme attendue/).scrollIntoViewIfNeeded();
    await inspect(page, `progress-marks-${size}`);
  }
  await story.getByLabel(/^Forme attendue/).press('Enter');
  await expect(story).toContainText('« prendu » pour « pris »');
  await button(utterance(page, 3), 'roi').click();
  await button(story, 'Ce n’est pas une erreur').click();
  await expect(story.getByRole('status').filter({ hasText: 'Enregistré' })).toBeVisible();

  await page.reload();
  await expect(
    page.getByRole('img', { name: /^Erreurs pour 100 mots\s: 5,3 le .*, puis 0 le/ }),
  ).toBeVisible();
  await inspectWhole(page, 'progress-guessed');
  const report = await saved(page, 'Bilan détaillé');
  for (const words of ['11 énoncés*', 'prendu (pris)', 'Erreurs pour 100 mots'])
    expect(textOfPdf(report)).toContain(words);
  await stories(page).last().click();
  await expect(button(story, 'Écarter chanter · mot visé')).toHaveAttribute('aria-pressed', 'true');
  await button(story, 'Tout confirmer').click();
  await hasSample(story, ': 4 énoncés, 19 mots');
  await button(story, 'Fermer').click();
  await expect(page.locator('.child-page')).not.toContainText('≈');
});

test('a term of stories is charted, paged, pooled and printed', async ({ device, server }) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  const sentences = TOLD.split(/(?<=[.?]) /).slice(2);
  for (const [week, id] of backdate(server, 'Léa', 11).entries()) {
    const path = `stories/${id}/transcript`;
    const { version } = await ask<{ version: string }>(page, 'GET', path);
    const added = ['Un ogre marche.', ...sentences.slice(0, Math.ceil(week / 2))].join(' ');
    await ask(page, 'PUT', path, { version, utterances: [], added });
    for (const [rank, part] of ['character', 'place', 'problem', 'outcome', 'goal'].entries()) {
      const mark = week > 2 * rank + 1 ? 'alone' : week > 2 * rank - 2 ? 'helped' : 'absent';
      await ask(page, 'POST', `stories/${id}/observation`, { type: 'mark', part, mark });
    }
  }
  await link(page, /^Léa/).click();
  await expect(page.getByRole('img', { name: /^Mots par histoire\s: 3 le .*, puis 53 le/ })).toBeVisible();
  // 1 + 2 × (2 + 3 + 4 + 5 + 6) + 7 utterances.
  await hasSample(section(page, 'Au fil du temps'), '12 histoires, 48 énoncés');
  await expect(page.getByRole('article').first()).toContainText('Un ogre marche.');
  await expect(page.getByRole('article').last()).toContainText('Aujourd’hui ils sont contents.');
  const pool = section(page, 'Mesurer plusieurs histoires');
  await pool.getByLabel('De l’histoire').selectOption({ index: 10 });
  await hasSample(pool, '2 histoires, 13 énoncés, 94 mots');
  for (const size of ['tablet', 'phone'] as const) {
    await page.setViewportSize(SIZES[size].viewport);
    await inspectWhole(page, `progress-${size}`);
  }

  const grid = section(page, 'Les parties du récit');
  const goal = grid.getByRole('row', { name: /^But/ }).getByRole('cell').last();
  await expect(goal).toHaveText('Sans aide');
  await button(grid, 'Plus anciennes').click();
  await expect(goal).not.toHaveText('Sans aide');
  await button(section(page, 'Ses histoires'), 'Plus anciennes').click();
  await expect(stories(page).last()).toContainText('1 énoncé, 3 mots');

  expect(textOfPdf(await saved(page, 'Bilan détaillé'))).toContain('12 histoires, 48 énoncés');
  await page.getByLabel('Celles mesurées ensemble').check();
  expect(readFileSync(await saved(page, 'Tableur (CSV)'), 'utf8').match(/^Léa;/gm)).toHaveLength(2);
});
