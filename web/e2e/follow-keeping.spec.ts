import { readFileSync } from 'node:fs';
import { banner, button, sheet } from './support/builder';
import { cutRequests, openFollowUp, startLesson } from './support/drafts';
import { chooseCode, endStory, link, PASSPHRASE, unlock, writeStory } from './support/follow';
import { Server } from './support/server';
import { dialog, openShelf, saved, upload } from './support/shelf';
import { expect, inspect, test } from './support/test';

test.use({ https: true });

test('a whole shelf moves to another Veillée, with its children, stories and lessons', async ({ device }) => {
  const tablet = await device('tablet');
  await startLesson(tablet, ['Léa', 'Tom']);
  await writeStory(tablet, 'Léa', 'Un dragon dort à Zanzibar.');
  await endStory(tablet);
  await openShelf(tablet);
  await button(tablet, 'Exporter mon étagère').click();
  await dialog(tablet).getByLabel('Phrase secrète').fill(PASSPHRASE);
  await button(tablet, 'Exporter').click();
  await expect(dialog(tablet)).toContainText('verrouillé');
  await inspect(tablet, 'export-locked-tablet');
  await tablet.goto('./#/follow');
  await unlock(tablet);
  await link(tablet, /^Léa/).waitFor();
  await openShelf(tablet);
  await button(tablet, 'Exporter mon étagère').click();
  await dialog(tablet).getByLabel('Phrase secrète').fill(PASSPHRASE);
  const archive = readFileSync(await saved(tablet, 'Exporter'));
  expect(archive.includes('Zanzibar')).toBe(false);

  const other = new Server(2, true);
  await other.start();
  try {
    const phone = await device('phone', { baseURL: other.url });
    await openShelf(phone);
    await upload(phone, 'Importer une étagère', 'classe.veillee-shelf', archive);
    await dialog(phone).getByLabel('Phrase secrète').fill('trois gros chats');
    await button(phone, 'Importer').click();
    await expect(dialog(phone).getByRole('alert').first()).toContainText('phrase');
    await inspect(phone, 'import-sealed-phone');
    await dialog(phone).getByLabel('Phrase secrète').fill(PASSPHRASE);
    await button(phone, 'Importer').click();
    await button(phone, 'C’est noté').click();
    await expect(phone.getByText(/2 enfants de plus dans le suivi/)).toBeVisible();
    await phone.goto('./#/follow');
    await chooseCode(phone);
    await expect(link(phone, /^Mardi/)).toBeVisible();
    await expect(link(phone, /^Léa.*1 histoire/s)).toBeVisible();
  } finally {
    await other.dispose();
  }
});

test('the lock has no field for a browser to fill, and waits after five wrong codes', async ({ device }) => {
  const tablet = await device('tablet');
  await startLesson(tablet, ['Léa', 'Tom']);
  await tablet.goto('./#/follow');
  await expect(banner(tablet)).toHaveText('Le suivi est verrouillé');
  await expect(tablet.locator('input')).toHaveCount(0);
  await inspect(tablet, 'follow-keypad-tablet');

  const phone = await device('phone');
  await openFollowUp(phone);
  await link(phone, /^Mardi/).click();
  await button(phone, /^Supprimer/).click();
  await button(phone, 'Oui, continuer').click();
  await button(phone, 'Corbeille').click();
  await button(sheet(phone), 'Récupérer').click();
  await phone.keyboard.press('Escape');
  await expect(link(phone, /^Mardi/)).toBeVisible();
  await button(phone, 'Verrouiller').click();

  for (const guess of ['0000', '1111', '2222', '3333', '4444']) await unlock(phone, guess);
  await unlock(phone);
  await expect(phone.getByText(/^Trop d’essais/)).toBeVisible();
  await inspect(phone, 'follow-keypad-phone');
  await expect(banner(phone)).toHaveText('Le suivi est verrouillé');
});

test('the lock holds through a cut, and a double tap on erasing presses nothing beneath', async ({
  device,
}) => {
  const phone = await device('phone');
  await startLesson(phone, ['Léa', 'Tom']);
  await phone.goto('./#/follow');
  await unlock(phone);
  await link(phone, /^Léa/).waitFor();
  const mend = await cutRequests(phone);
  await button(phone, 'Verrouiller').click();
  await expect(banner(phone)).toHaveText('Le suivi est verrouillé');
  await mend();
  await phone.reload();
  await unlock(phone);

  await link(phone, /^Léa/).click();
  await button(phone, 'Effacer cet enfant').click();
  await phone.evaluate(() => {
    document.addEventListener('click', () => (document.title += '|'), true);
  });
  await button(phone, 'Oui, continuer').dblclick();
  await expect(link(phone, /^Tom/)).toBeVisible();
  await expect(link(phone, /^Léa/)).toBeHidden();
  expect(await phone.title()).toMatch(/^[^|]*\|$/);
});
