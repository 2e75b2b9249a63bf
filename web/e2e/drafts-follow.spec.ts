import type { Page } from '@playwright/test';
import { banner, button, sheet, tool } from './support/builder';
import { cutRequests, eraseChild, openFollowUp, startLesson, unsaved, unsavedText } from './support/drafts';
import { endStory, isOnDisk, link, mark, unlock, writeStory } from './support/follow';
import { ask, firstLesson } from './support/progress';
import { stored } from './support/shelf';
import { expect, inspect, SIZES, test } from './support/test';

const note = (page: Page) => page.getByRole('textbox', { name: 'Note libre' });
const pressed = (page: Page, part: string) =>
  page.getByRole('group', { name: part, exact: true }).getByRole('button', { pressed: true });

test.use({ https: true });

test('marks and notes outlast a cut, the next child, the lock and a second device', async ({
  device,
  server,
}) => {
  const [tablet, phone] = [await device('tablet'), await device('phone')];
  await startLesson(tablet, ['Léa', 'Tom']);
  await openFollowUp(phone);
  await link(phone, /^Observer Léa/).click();
  await note(phone).waitFor();

  await test.step('what is noted in a cut is stored after the next child has started', async () => {
    const mend = await cutRequests(phone);
    await mark(phone, 'Lieu', 'Sans aide');
    await note(phone).fill('Parle en chuchotant');
    await phone.getByText('Rien n’est perdu').scrollIntoViewIfNeeded();
    await inspect(phone, 'drafts-marks-phone');
    await writeStory(tablet, 'Léa', 'Un loup.');
    await endStory(tablet);
    await button(phone, /^Tom/).click();
    await expect(note(phone)).toHaveValue('');
    await mend();
    await expect.poll(() => stored(phone)).not.toMatch(/chuchotant|alone/);
    await button(phone, /^Léa/).click();
    await expect(note(phone)).toHaveValue('Parle en chuchotant');
    await expect(pressed(phone, 'Lieu')).toHaveText('Sans aide');
  });

  await test.step('two devices write one note, and neither field is rewritten', async () => {
    await button(phone, /^Tom/).click();
    await tool(tablet, 'Observer le récit');
    await unlock(tablet);
    for (const page of [tablet, phone]) await note(page).focus();
    await note(tablet).pressSequentially('Mime le loup');
    await expect.poll(() => isOnDisk(server, 'Mime le loup')).toBe(true);
    await note(phone).pressSequentially('Cherche ses mots');
    await expect.poll(() => stored(phone)).not.toContain('Cherche');
    await note(tablet).pressSequentially(' gris');
    await expect.poll(() => stored(tablet)).not.toContain('Mime');
    await expect(note(tablet)).toHaveValue('Mime le loup gris');
    await expect(note(phone)).toHaveValue('Cherche ses mots');
    for (const page of [tablet, phone]) {
      await note(page).blur();
      await expect(note(page)).toHaveValue('Mime le loup gris\nCherche ses mots');
    }
  });

  await test.step('a note that the lock overtook is unseen until it opens, and is then sent', async () => {
    await tablet.route('**/observation', (route) => route.abort());
    await note(tablet).fill('Bégaie un peu');
    await Promise.all([tablet.waitForResponse(/follow\/lock/), tablet.keyboard.press('Escape')]);
    await tablet.goto('./#/follow');
    await tablet.reload();
    await tablet.unroute('**/observation');
    await expect(banner(tablet)).toHaveText('Le suivi est verrouillé');
    await expect(tablet.getByRole('textbox', { name: /Pas enregistré/ })).toHaveCount(0);
    await unlock(tablet);
    await expect(note(phone)).toHaveValue('Bégaie un peu');
  });

  await test.step('a note that is refused is shown, until its child is erased elsewhere', async () => {
    await note(phone).fill('Zanzibar. '.repeat(500));
    await expect(phone.getByRole('alert').filter({ hasText: /4\s?000/ })).toBeVisible();
    await phone.goto('./#/follow');
    await phone.reload();
    await expect(unsavedText(phone, /Pas enregistré\s: Tom/)).toHaveValue(/^Zanzibar/);
    await inspect(phone, 'drafts-refused-phone');
    await eraseChild(tablet, 'Tom');
    await expect.poll(() => stored(phone), { timeout: 30_000 }).not.toContain('Zanzibar');
    await expect(unsaved(phone, /Pas enregistré/)).toHaveCount(0);
  });
});

test('a transcript’s changes, its added text and a lesson’s edits outlast leaving', async ({ device }) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  await link(page, /^Léa/).click();
  const row = page.getByRole('list', { name: 'Ses histoires' }).getByRole('button');
  const ending = sheet(page).getByLabel('Ajouter du texte à la fin');

  await test.step('a reload keeps what was being typed', async () => {
    await row.click();
    await ending.fill('Tout finit bien.');
    await button(page, 'Corriger l’énoncé 2').click();
    await page.getByRole('textbox', { name: 'Énoncé 2' }).fill('Et ensuite ?');
    await page.reload();
    await expect(unsavedText(page, /pas encore ajouté/)).toHaveValue('Tout finit bien.');
    await inspect(page, 'drafts-ending-tablet');
    await row.click();
    await expect(ending).toHaveValue('Tout finit bien.');
    await expect(page.getByRole('listitem', { name: 'Énoncé 2', exact: true })).toContainText('ensuite');
  });

  await test.step('what is done in a cut is stored after the story was closed', async () => {
    const mend = await cutRequests(page);
    await button(sheet(page), 'Ajouter').dblclick();
    await button(page, 'Adulte dans l’énoncé 2').click();
    await ending.fill('Bonne nuit.');
    await expect(sheet(page)).toContainText('Rien n’est perdu');
    await inspect(page, 'drafts-transcript-tablet');
    await button(sheet(page), 'Fermer').click();
    await mend();
    // Seven, less the adult's, and two more.
    await expect(row).toContainText('8 énoncés');
  });

  await test.step('a change that another device overtook waits for a decision', async () => {
    const [read] = await Promise.all([page.waitForResponse(/transcript$/), row.click()]);
    const { version } = (await read.json()) as { version: string };
    const theirs = { version, utterances: [], added: 'Un autre texte.' };
    await ask(page, 'PUT', read.url().replace(/.*follow\//, ''), theirs);
    await button(page, 'Adulte dans l’énoncé 1').click();
    await button(page, 'Enregistrer encore').waitFor();
    await page.reload();
    await expect(unsavedText(page, /^Pas enregistré/)).toHaveValue(/Bonne nuit/);
    await expect(row).toContainText('1 énoncé');
    await row.click();
    await button(page, 'Enregistrer encore').click();
    await button(sheet(page), 'Fermer').click();
    await expect(row).toContainText('7 énoncés');
  });

  await test.step('a lesson keeps its edits until they are saved or given up', async () => {
    const targets = page.getByLabel('Mots visés');
    await page.goto('./#/follow');
    await link(page, /^Les causes/).click();
    await targets.fill('chanter, danser');
    await page.reload();
    await expect(targets).toHaveValue('chanter, danser');
    await inspect(page, 'drafts-lesson-tablet');
    await button(page, 'Abandonner mes changements').click();
    await button(page, 'Oui, continuer').click();
    await expect(targets).toHaveValue('chanter, donc');

    await page.goto('./#/follow');
    await link(page, 'Préparer une séance').click();
    await page.getByLabel('Nom de la séance').fill('Les couleurs');
    await page.getByLabel('Cartes surprises').check();
    await page.goBack();
    await page.setViewportSize(SIZES.phone.viewport);
    await expect(unsavedText(page, /^Séance pas encore/)).toHaveValue('Les couleurs');
    await inspect(page, 'drafts-lesson-phone');
    await link(page, 'Reprendre').click();
    await expect(page.getByLabel('Cartes surprises')).toBeChecked();
    await button(page, 'Enregistrer').click();
    await expect(link(page, /^Les couleurs/)).toBeVisible();
    await expect(unsaved(page, /^Séance pas encore/)).toHaveCount(0);
  });
});
