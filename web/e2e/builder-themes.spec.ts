import { button, setUp, sheet, start, tell } from './support/builder';
import { expect, inspect, test } from './support/test';

test('a theme is chosen under the cards, and played alone to its feeling', async ({ device }) => {
  const page = await device('tablet');
  await page.goto('./');
  await setUp(page, ['Zoé', 'Tom'], 'Cartes surprises', 'Sans échange');
  const theme = page.getByRole('checkbox', { name: /^Le grand froid/ });
  await expect(theme).toBeHidden();
  await button(page, /^Les cartes/).click();
  await theme.check();
  await page.getByLabel('Les cartes de Veillée').uncheck();
  await inspect(page, 'themes-lobby');
  await button(sheet(page), 'Fermer').click();
  await expect(button(page, /^Les cartes\s\(\+1\)/)).toBeVisible();
  await page.reload();
  await start(page);
  await expect(page.locator('main img[src*="picture=polar-"]').first()).toBeVisible();
  await inspect(page, 'themes-telling');
  await tell(page, 'Zoé');
  await tell(page, 'Tom');

  await page.goto('./#/deck/builder-space');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/La Fabrique\s: l’espace/);
  await expect(page.getByText('Une Martienne').first()).toBeAttached();
  await inspect(page, 'themes-deck');
});
