import type { Page } from '@playwright/test';
import { button, sheet } from './support/builder';
import { isOnDisk, link, protect } from './support/follow';
import { upload } from './support/shelf';
import { expect, inspect, test } from './support/test';

const LIST = 'Prénoms ou liste de classe';
const EXPORT = [
  'École des Lilas;;;',
  'Nom;Prénom(s);Né(e) le;Adresse',
  'KERVAZO;Maximilien, Paul;17/05/2019;"2 quai Sud\nChez Rose"',
  'PAGE;Anaïs;03/04/2019;',
  'ROY;Anaïs;25/12/2019;',
  'LY;;01/02/2019;',
].join('\r\n');

async function openList(page: Page) {
  await page.goto('./#/follow');
  await protect(page);
  await button(page, 'Ajouter des enfants').click();
}

const name = (page: Page, rank: number) => page.getByLabel(`Prénom ou surnom ${rank}`);

test.use({ https: true });

test('a school’s file is shown line by line, and its update adds only the new child @one-device', async ({
  device,
  server,
}) => {
  const page = await device('phone');
  await openList(page);
  await upload(page, 'Ouvrir un fichier', 'classe.pdf', Buffer.from('%PDF-1.7'));
  await expect(sheet(page).getByRole('listitem')).toHaveText(/PDF.*CSV, XLSX ou ODS/);
  await upload(page, 'Ouvrir un fichier', 'classe.csv', Buffer.from(EXPORT, 'latin1'));
  await expect(page.getByLabel(LIST)).toHaveValue(/Anaïs/);
  await expect(sheet(page)).toContainText('3 enfants à ajouter · 3 lignes laissées de côté');
  await expect(name(page, 2)).toHaveValue('Anaïs P.');
  await inspect(page, 'list-file-phone');

  await name(page, 1).fill('Petit Loup');
  await button(page, /^Retirer.*Anaïs R\./).dblclick();
  await page.getByLabel(LIST).fill(EXPORT.replace('KERVAZO', 'BA;Tom;;\nKERVAZO'));
  await expect(name(page, 2)).toHaveValue('Petit Loup');
  await button(page, /^Ajouter quand même.*Anaïs R\./).press('Enter');
  await button(page, 'Ajouter 4 enfants').dblclick();
  await expect(link(page, /Pas encore d’histoire/)).toHaveCount(4);
  expect(['KERVAZO', 'Maximilien', 'quai Sud'].filter((words) => isOnDisk(server, words))).toEqual([]);

  await page.reload();
  await button(page, 'Ajouter des enfants').click();
  await page.getByLabel(LIST).fill(`${EXPORT}\nMOREL;Anaïs;09/09/2019;`);
  await expect(sheet(page)).toContainText('1 enfant à ajouter · 3 déjà dans le suivi');
  await inspect(page, 'list-update-phone');
  await button(page, 'Ajouter 1 enfant').click();
  await expect(page.getByRole('region', { name: 'Mon groupe' })).toContainText('Anaïs M.');
  await expect(link(page, /Pas encore d’histoire/)).toHaveCount(5);
});

test('a paste that reads two ways waits for the adult, and is read with no network', async ({ device }) => {
  const page = await device('tablet');
  await openList(page);
  await page.route('**/api/**', (route) => route.abort());
  await page.getByLabel(LIST).fill('Hugo\n"Rose\nIris');
  await expect(sheet(page).getByText(/Ligne\s2, un guillemet/)).toBeVisible();
  await page.getByLabel(LIST).fill('Hugo, Rose\nIris, Paul');
  await expect(sheet(page).getByRole('radio')).toHaveCount(3);
  await expect(button(sheet(page), /^Ajouter/)).toHaveCount(0);
  await inspect(page, 'list-question-tablet');
  await page.getByRole('radio', { name: /4 enfants/ }).check();
  await button(page, 'Ajouter 4 enfants').click();
  await expect(sheet(page).locator('.trouble')).toBeInViewport();
  await inspect(page, 'list-answered-tablet');
  await page.unroute('**/api/**');
  await button(page, 'Ajouter 4 enfants').click();
  await expect(link(page, /Pas encore d’histoire/)).toHaveCount(4);
});
