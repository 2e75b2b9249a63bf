import type { Page } from '@playwright/test';
import { button } from '../support/builder';
import { chooseCode, link, PASSPHRASE } from '../support/follow';
import { firstLesson } from '../support/progress';
import { Server } from '../support/server';
import { dialog, makeDeck, openShelf, saved, textOfPdf } from '../support/shelf';
import { expect, test } from '../support/test';

async function move(from: Page, to: Page) {
  await openShelf(from);
  await button(from, 'Exporter mon étagère').click();
  await dialog(from).getByLabel('Phrase secrète').fill(PASSPHRASE);
  const file = await saved(dialog(from), 'Exporter');
  await openShelf(to);
  await to.getByLabel('Importer une étagère').setInputFiles(file);
  await dialog(to).getByLabel('Phrase secrète').fill(PASSPHRASE);
  await button(dialog(to), 'Importer').click();
  await button(to, 'C’est noté').click();
  await to.goto('./#/follow');
  await chooseCode(to);
}

async function report(page: Page) {
  await page.goto('./#/follow');
  await link(page, /^Léa/).click();
  return textOfPdf(await saved(page, 'Bilan détaillé'));
}

test('a shelf goes from the browser to a server, grows there, and comes back', async ({ device }) => {
  const tablet = await device('tablet');
  await firstLesson(tablet, ['Léa', 'Tom']);
  const before = await report(tablet);
  const server = new Server();
  await server.start();
  try {
    const laptop = await device('tablet', { baseURL: `http://localhost:${server.port}/` });
    await move(tablet, laptop);
    await openShelf(laptop);
    await makeDeck(laptop, 'La ferme');

    const phone = await device('phone');
    await move(laptop, phone);
    expect(await report(phone)).toBe(before);
    await openShelf(phone);
    await expect(phone.getByRole('link', { name: 'La ferme', exact: true })).toBeVisible();
  } finally {
    await server.dispose();
  }
});
