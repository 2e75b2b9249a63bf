import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page, Route } from '@playwright/test';
import { banner, cardsOn, enterRoll, lit, pick, piles, setUp, start } from '../support/builder';
import { firstTurn } from '../support/host';
import type { Site } from '../support/site';
import { expect, test } from '../support/test';

const kilobytes = (files: Iterable<string>) =>
  Math.ceil([...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000);

async function expectDrawn(page: Page) {
  await expect(page.locator('img[src^="data:"]')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
}

test('the first screen and La Fabrique’s first turn are within their budgets', async ({ device, server }) => {
  const page = await device('tablet');
  const { served } = server as Site;
  await page.getByRole('link', { name: 'Jouer avec des enfants' }).waitFor();
  await expectDrawn(page);
  const firstScreen = kilobytes(served);

  await setUp(page, ['Léa', 'Tom']);
  await start(page);
  await expect(banner(page)).toContainText('Léa, lance le dé');
  await expectDrawn(page);
  const toFirstTurn = kilobytes(served);

  console.log({ firstScreen, toFirstTurn });
  expect.soft(firstScreen).toBeLessThanOrEqual(150);
  expect.soft(toFirstTurn).toBeLessThanOrEqual(1500);
});

test('a first game goes on while the rest of the core is awaited, or cannot be had', async ({ device }) => {
  const page = await device('tablet');
  await firstTurn(page);
  const asked = new Promise<Route>((resolve) => void page.context().route('**/whole-*', resolve));
  const other = await page.context().newPage();
  await other.goto('./#/deck/builder');
  const route = await asked;
  await enterRoll(page, 3);
  await pick(page, lit(piles(page)).first());
  await expect(cardsOn(page, 'Léa')).toHaveCount(1);

  await page.context().route('**/whole-*', (again) => again.abort());
  await route.abort();
  await expect(other.getByText(/n’a pas fini de se télécharger/)).toBeVisible();
  await page.context().unrouteAll();
  await other.reload();
  await expect(other.getByRole('heading', { name: 'Temps 24' })).toBeVisible();
  await enterRoll(page, 2);
  await expect(banner(page)).toContainText('Tom, choisis');
});
