import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { PictureBook, ShelfItem } from '../src/protocol';
import { exportBook, noteVoices, openOffline, pagesOf, shownPage } from './support/book';
import { setUp, start, tell } from './support/builder';
import { dialog, passage, photo, textOfPdf } from './support/shelf';
import { addSeat, button, deal, host, screen } from './support/tale';
import { expect, inspect, test } from './support/test';

async function tellTwoStories(page: Page) {
  await setUp(page, ['Zoé', 'Léo'], 'Cartes surprises', 'Sans échange');
  await start(page);
  for (const name of ['Zoé', 'Léo']) await tell(page, name);
}

/** Opens the book, and puts a hum of so many seconds, or a picture, on each of these pages. */
async function openWith(page: Page, media: Record<number, number | Buffer>) {
  const [answer] = await Promise.all([
    page.waitForResponse(/\/pages/),
    button(page, 'Ouvrir le livre').click(),
  ]);
  const { pages } = (await answer.json()) as PictureBook;
  const [item, key] = [answer.url().split('/pages')[0] ?? '', answer.request().headers()['shelf-key'] ?? ''];
  const places = Object.entries(media).map(([at, medium]) => ({
    ...pages[Number(at)],
    medium: typeof medium === 'number' ? medium : [...medium],
  }));
  await page.evaluate(
    async ({ item, key, places }) => {
      const headers = { 'shelf-key': key };
      const { work } = (await (await fetch(item, { headers })).json()) as ShelfItem;
      for (const [number, { chapter, spot, medium }] of places.entries()) {
        const hum = (length: number) => Int16Array.from({ length }, (_, at) => 8000 * Math.sin(at / 9));
        const [kind, body] =
          typeof medium === 'number' ? ['voice', hum(medium * 16_000)] : ['drawing', new Uint8Array(medium)];
        const story = work.kind === 'story' && work.chapters[chapter ?? 0]?.id;
        const path = `api/shelf/media/${story}/${String(number).repeat(32)}?kind=${kind}&spot=${spot}`;
        const put = await fetch(path, { method: 'PUT', headers, body });
        if (!put.ok) throw new Error(await put.text());
      }
    },
    { item, key, places },
  );
  await button(page, 'Fermer').click();
  await button(page, 'Ouvrir le livre').click();
  await shownPage(page).waitFor();
  return pages.map(({ labels }) => labels.join());
}

async function turn(page: Page, pages: number) {
  for (let turned = 0; turned < pages; turned++) await button(page, 'Page suivante').click();
}

test('a book reads itself in its tellers’ voices, in the app and as a file, and a link has them only if allowed', async ({
  device,
}) => {
  const page = await device('phone');
  await tellTwoStories(page);
  // The cover, Zoé's title, her five cards and her feeling; then Léo's.
  const names = await openWith(page, { 2: 1, 3: 2, 4: await photo(page), 9: 1 });

  async function expectReading(reader: Page) {
    const heard = await noteVoices(reader);
    await turn(reader, 2);
    await button(reader, 'Écouter').click();
    await expect(shownPage(reader).getByRole('img', { name: 'Un dessin' })).toBeVisible();
    await button(reader, 'Pause').click();
    expect(heard.map(({ words, seconds }) => [words, Math.round(seconds)])).toEqual([
      [names[2], 1],
      [names[3], 2],
    ]);
  }

  await inspect(page, 'picture-book-cover');
  await expectReading(page);
  const file = await openOffline(page, await exportBook(page, 'Livre qui parle'));
  await expectReading(file);
  await inspect(file, 'picture-book-file');
  await file.close();

  await test.step('a voice that cannot be fetched is said so, and is tried again', async () => {
    await page.getByLabel('Aller à une histoire').selectOption({ index: 2 });
    await turn(page, 1);
    await page.context().setOffline(true);
    await button(page, 'Écouter').click();
    await expect(page.getByText('Cette voix n’a pas pu être chargée').last()).toBeVisible();
    await page.context().setOffline(false);
    await button(page, 'Écouter').click();
    await expect(shownPage(page)).toContainText(names[10] ?? '');
    await button(page, 'Pause').click();
  });

  await button(page, 'Partager, renommer…').click();
  await button(page, 'Créer un lien secret').click();
  const granny = await device('tablet');
  await granny.goto(await page.getByLabel('Lien secret').inputValue());
  const voices = async (reader: Page) =>
    readFileSync(await exportBook(reader), 'utf8').match(/audio\/mpeg/g)?.length;
  expect(await voices(granny)).toBeUndefined();
  await Promise.all([page.waitForResponse(/link\/voices/), page.getByLabel('Avec les voix').check()]);
  expect(await voices(granny)).toBe(3);
  await button(dialog(page), 'Fermer').click();

  await button(page, 'Écrire ou corriger').click();
  await button(page, 'Retirer la voix').first().scrollIntoViewIfNeeded();
  await inspect(page, 'picture-book-edit');
  await button(page, 'Retirer la voix').first().click();
  await button(page, 'Oui, effacer').click();
  await expect(button(page, 'Retirer la voix')).toHaveCount(2);
  expect(await voices(granny)).toBe(2);
});

test('a child titles their story, and it goes home alone, by the share sheet if there is one @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await tellTwoStories(page);
  await button(page, 'Ouvrir le livre').click();
  await turn(page, 1);
  await button(page, 'Choisir le titre').click();
  await expect(page.getByLabel('Titre de l’histoire (Zoé)')).toBeFocused();
  await page.keyboard.type('Le <b>loup</b>');
  await page.getByLabel('Titre du livre').fill('Zoé et Léo');
  await passage(page, 'Zoé').fill('Il dort. <img src=x onerror=alert(1)>');
  await button(page, 'Enregistrer').click();

  const path = await exportBook(page, 'Livre à feuilleter', 'Zoé');
  expect(readFileSync(path, 'utf8')).not.toContain('Léo');
  const file = await openOffline(page, path);
  await expect(file).toHaveTitle('Le <b>loup</b>');
  expect((await pagesOf(file))[6]?.text).toBe('Il dort. <img src=x onerror=alert(1)>');
  await file.close();
  const booklet = textOfPdf(await exportBook(page, 'Livret à plier', 'Zoé'));
  expect([booklet.includes('Il dort.'), booklet.includes('Léo')]).toEqual([true, false]);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) =>
      void (document.title = `${data?.files?.[0]?.name} ${data?.files?.[0]?.type}`);
  });
  await button(page, 'Envoyer ou imprimer').click();
  await page.getByLabel('Quelle histoire').selectOption({ index: 1 });
  await inspect(page, 'picture-book-send');
  await button(page, 'Livre numérique').click();
  await button(page, 'Envoyer…').click();
  await expect(page).toHaveTitle('Le b loup b (Zoé).epub application/epub+zip');
});

test('the host shows a tale’s book on the table’s screen, until the next game', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const [{ page }, tv] = [ana, await screen(device, code, ana)];
  await addSeat(page, 'Bob');
  const teller = Object.assign(ana, { sharesPhone: true });
  await deal(teller);
  await teller.play();
  for (const name of ['Menu', /^Arrêter/, 'Confirmer']) await button(page, name).click();
  const names = await openWith(page, { 0: 1, 1: 1 });
  const heard = await noteVoices(tv);
  await button(page, 'Montrer sur l’écran').click();
  await expect.poll(() => heard[1]?.words).toContain(names[1]);
  await inspect(tv, 'picture-book-tv');
  await button(page, 'Fermer').click();
  await button(page, /^Un autre conte/).click();
  await expect(shownPage(tv)).toHaveCount(0);
});
