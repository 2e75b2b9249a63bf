import type { Page } from '@playwright/test';
import { banner, button, setUp, start } from '../support/builder';
import { endStory, link, PASSPHRASE, writeStory } from '../support/follow';
import { firstLesson } from '../support/progress';
import { dialog, makeDeck, openShelf, saved, stored, upload } from '../support/shelf';
import { type Device, expect, inspect, test } from '../support/test';

const reminder = (page: Page) => page.getByRole('region', { name: 'Copie de l’étagère' });

/** No test can answer the system's picker, so the browser's private folder lends a real file. */
async function withPicker(page: Page) {
  await page.addInitScript(() =>
    Object.assign(window, {
      showSaveFilePicker: async () =>
        (await navigator.storage.getDirectory()).getFileHandle('ma-copie', { create: true }),
    }),
  );
  await page.reload();
  return page;
}

async function keptCopy(page: Page) {
  const bytes = await page.evaluate(async () => {
    const file = await (await navigator.storage.getDirectory()).getFileHandle('ma-copie', { create: true });
    return [...new Uint8Array(await (await file.getFile()).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

async function typePassphrase(page: Page, action: string, passphrase = PASSPHRASE) {
  await dialog(page).getByLabel('Phrase secrète').fill(passphrase);
  await button(dialog(page), action).click();
}

async function takeBack(device: Device, copy: Buffer) {
  const page = await device('phone');
  await link(page, 'Reprendre une copie').click();
  await upload(page, 'Importer une étagère', 'ma-copie', copy);
  return page;
}

async function erase(page: Page, name: string) {
  await link(page, new RegExp(`^${name}`)).click();
  await button(page, 'Effacer cet enfant').click();
  await button(page, /^Oui/).click();
  await expect(banner(page)).toHaveText('Suivi des enfants');
}

test('with no way to keep a file, a copy is asked for after new work, and never in a game', async ({
  device,
}) => {
  const page = await device('phone');
  await page.addInitScript(() => {
    Object.assign(window, { showSaveFilePicker: undefined });
    navigator.storage.persist = () => (sessionStorage.setItem('persist', 'asked'), Promise.resolve(true));
  });
  await page.reload();
  await setUp(page, ['Zoé'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await writeStory(page, 'Zoé', 'Le loup a perdu sa clé.');
  await endStory(page);
  await expect(page.getByRole('article')).toContainText('perdu sa clé');
  await expect(reminder(page)).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.getItem('persist'))).toBe('asked');

  await page.goto('./#/');
  await expect(button(page, 'Faire une copie')).toBeInViewport();
  await inspect(page, 'site-copy-asked');
  await saved(page, 'Faire une copie');
  await expect(reminder(page)).toHaveCount(0);
  await page.reload();
  await openShelf(page);
  await expect(page.getByText(/a promis de ne rien effacer.*Dernière copie/)).toBeVisible();
  await expect(reminder(page)).toHaveCount(0);

  await makeDeck(page, 'La ferme', 'La Fabrique');
  await page.goto('./#/');
  await expect(reminder(page)).toContainText('Il y a du nouveau');
  await button(page, 'Plus tard').click();
  await expect(reminder(page)).toHaveCount(0);
});

test('a chosen file is rewritten after new work, never by another shelf, and fills an empty page', async ({
  device,
}) => {
  const page = await withPicker(await device('tablet'));
  await openShelf(page);
  await makeDeck(page, 'La ferme', 'La Fabrique');
  await openShelf(page);
  await button(page, 'Faire une copie').click();
  await expect(page.getByText(/tenue à jour dans «\sma-copie/)).toBeVisible();
  const first = await keptCopy(page);
  await makeDeck(page, 'La mer', 'La Fabrique');
  await page.reload();
  await openShelf(page);
  await expect.poll(async () => (await keptCopy(page)).length).toBeGreaterThan(first.length);
  await expect(reminder(page)).toHaveCount(0);
  const good = await keptCopy(page);

  for (const title of ['La ferme', 'La mer']) {
    await button(page, new RegExp(`^Options\\s: ${title}`)).click();
    await button(dialog(page), 'Supprimer').click();
    await button(dialog(page), 'Oui, supprimer').click();
    await expect(link(page, new RegExp(title))).toHaveCount(0);
  }
  await button(page, 'Supprimer mon étagère').click();
  await button(dialog(page), 'Oui, supprimer').click();
  await makeDeck(page, 'Le ciel', 'La Fabrique');
  await openShelf(page);
  await expect(reminder(page)).toContainText(/n’a pas de copie.*navigation privée/);

  const whole = await takeBack(device, good);
  await expect(whole.getByText('2 éléments ajoutés')).toBeVisible();
  await inspect(whole, 'site-restore');
  const last = await takeBack(device, await keptCopy(page));
  await link(last, 'Voir mon étagère').click();
  await expect(link(last, /La mer/)).toBeVisible();
});

test('a follow-up’s copy is sealed, its passphrase is not stored, and an erased child leaves it', async ({
  device,
}) => {
  const page = await withPicker(await device('tablet'));
  await firstLesson(page, ['Léa', 'Tom', 'Zoé']);
  await button(page, 'Faire une copie').click();
  await typePassphrase(page, 'Copier', 'quatre gros chiens');
  await expect(dialog(page).getByRole('alert').first()).toContainText(/phrase secrète/i);
  await typePassphrase(page, 'Copier');
  await expect(reminder(page)).toHaveCount(0);
  const first = await keptCopy(page);
  expect(first.toString('latin1')).toMatch(/^veillee-shelf\n/);
  expect(await stored(page)).not.toContain(PASSPHRASE);

  await erase(page, 'Zoé');
  await expect.poll(async () => (await keptCopy(page)).length).toBeLessThan(first.length);

  await page.reload();
  await erase(page, 'Tom');
  await expect(reminder(page)).toContainText('Un enfant effacé est encore dans votre copie');
  await expect(button(page, 'Plus tard')).toHaveCount(0);
  await inspect(page, 'site-copy-erased');
  await button(page, 'Mettre la copie à jour').click();
  await typePassphrase(page, 'Copier');
  await expect(reminder(page)).toHaveCount(0);

  const other = await takeBack(device, await keptCopy(page));
  await typePassphrase(other, 'Importer');
  await button(other, 'C’est noté').click();
  await expect(other.getByText('1 enfant de plus dans le suivi')).toBeVisible();
});
