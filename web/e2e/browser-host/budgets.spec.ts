import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { banner, setUp, start } from '../support/builder';
import { SITE, type Site } from '../support/site';
import { expect, test } from '../support/test';

const kilobytes = (files: Iterable<string>) =>
  Math.ceil([...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000);

async function expectDrawn(page: Page) {
  await expect(page.locator('img[src^="data:"]')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
}

test('the first screen, La Fabrique’s first turn and the whole site are within their budgets', async ({
  device,
  server,
}) => {
  // What it fetches in the background is the last budget's.
  const page = await device('tablet', { serviceWorkers: 'block' });
  const { served } = server as Site;
  await page.getByRole('link', { name: 'Jouer avec des enfants' }).waitFor();
  await expectDrawn(page);
  const firstScreen = kilobytes(served);

  await setUp(page, ['Léa', 'Tom']);
  await start(page);
  await expect(banner(page)).toContainText('Léa, lance le dé');
  await expectDrawn(page);
  const firstTurn = kilobytes(served);

  // The single file and the ready-made PDFs are downloads of their own.
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true });
  const used = files.filter((file) => file.isFile() && !/^veillee\.html$|\.pdf$/.test(file.name));
  const everything = kilobytes(used.map(({ parentPath, name }) => join(parentPath, name)));
  console.log({ firstScreen, firstTurn, everything });
  expect.soft(firstScreen).toBeLessThanOrEqual(150);
  expect.soft(firstTurn).toBeLessThanOrEqual(1500);
  expect.soft(everything).toBeLessThanOrEqual(20_000);
});
