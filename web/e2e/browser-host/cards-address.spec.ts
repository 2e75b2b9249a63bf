import { button } from '../support/button';
import { expect, test } from '../support/test';

test('a site that no other phone can open says so, and does not offer to deal', async ({ device }) => {
  const page = await device('phone');
  await page.getByRole('link', { name: /cartes en main/ }).click();
  await expect(page.getByText('Cette page n’existe que sur cet appareil')).toBeVisible();
  await expect(button(page, 'Distribuer')).toHaveCount(0);
});
