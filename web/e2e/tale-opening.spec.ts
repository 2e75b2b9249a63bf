import { addSeat, button, host } from './support/tale';
import { expect, inspect, test } from './support/test';

test('the opening draw of twelve can be read on the smallest phone @one-device', async ({ device }) => {
  const { page } = (await host(device, 'Ana')).host;
  await page.setViewportSize({ width: 320, height: 568 });
  for (const name of 'Ben Cléo Dan Éva Fred Gus Hana Ivo Jo Kim Lou'.split(' ')) await addSeat(page, name);
  await button(page, 'Distribuer les cartes').click();
  await expect(page.getByText(/^Tirage au sort/)).toBeInViewport({ ratio: 1 });
  const label = page.locator('.trail p');
  await expect(label).toBeInViewport({ ratio: 1 });
  await expect(label).toHaveText((await page.locator('.trail .label').textContent()) ?? '');
  await inspect(page, 'opening-twelve');
});

test('blanks are never fewer than none, and the table is told when the slowest starts @one-device', async ({
  device,
}) => {
  const { page } = (await host(device, 'Ana')).host;
  await addSeat(page, 'Ben');
  await page.getByText('Écrire les cartes vierges').click();
  await page.getByRole('textbox', { name: 'Texte de la carte' }).fill('Un yéti');
  await button(page, 'Écrire').click();
  await expect(page.getByText(/il reste 6\scartes/)).toBeVisible();
  await page.getByText('Les cartes', { exact: true }).click();
  await page.getByLabel('Les cartes de Veillée').uncheck();
  await expect(page.getByText(/il reste 0\scarte et 0\sdénouement/)).toBeVisible();
  await page.getByLabel('Les cartes de Veillée').check();

  await page.getByText(/^Variantes/).click();
  await page.getByLabel('La plus grosse main commence').check();
  await page.getByLabel('Qui commence').selectOption({ label: 'Ana' });
  await button(page, 'Distribuer les cartes').click();
  const stop = async () => {
    for (const name of ['Menu', 'Arrêter la partie', 'Confirmer']) await button(page, name).click();
  };
  await stop();
  await button(page, /^Un autre conte/).click();
  await expect(page.getByText('Ben commence, pour avoir fini avec la plus grosse main.')).toBeVisible();
  await stop();
  await button(page, 'Changer les réglages').click();
  await expect(page.getByText(/Qui commence\s\? Ana, d’après la variante/)).toBeVisible();
  await expect(page.getByLabel('Qui commence')).toBeHidden();
});
