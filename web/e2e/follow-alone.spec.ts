import { readFileSync } from 'node:fs';
import { button, sheet } from './support/builder';
import { link } from './support/follow';
import { firstLesson } from './support/progress';
import { saved, textOfPdf } from './support/shelf';
import { expect, inspect, test } from './support/test';

test.use({ https: true });

test('one tablet takes a lesson to a corrected transcript, a report and exports @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  await link(page, /^Léa/).click();
  await button(page, /7 énoncés, 53 mots/).click();
  await button(page, 'Adulte dans l’énoncé 2').click();
  await expect(sheet(page).getByRole('status').filter({ hasText: 'Enregistré' })).toBeVisible();
  await page.reload();
  await button(page, /6 énoncés, 51 mots/).waitFor();
  await inspect(page, 'follow-alone-tablet');

  expect(textOfPdf(await saved(page, 'Bilan détaillé'))).toContain('1 histoire, 6 énoncés, 51 mots');
  const file = async (name: string) => readFileSync(await saved(page, name), 'utf8');
  expect(await file('Tableur (CSV)')).toContain(';Les causes;fr;6;51;');
  expect(await file('CHAT')).toContain('*INV:\tet après ?\n');
  expect(await file('SALT')).toContain('\nC alors il a eu une idée.\n');
  expect(await file('Exporter toutes ses données')).toContain('child.json');
});
