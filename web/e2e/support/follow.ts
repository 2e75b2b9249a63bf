import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { banner, button, sheet } from './builder';
import type { Server } from './server';
import { expect } from './test';

export const SHELF = 'Classe des hiboux';
export const PASSPHRASE = 'trois petits chats';
const LOCK_CODE = '2580';

export const link = (within: Page | Locator, name: string | RegExp) => within.getByRole('link', { name });

/** From the follow-up's welcome to its first page. Gives the recovery code. */
export async function protect(page: Page, look?: (step: string) => Promise<unknown>) {
  await button(page, 'Protéger mon étagère').click();
  await page.getByLabel('Nom de l’étagère').fill(SHELF);
  await page.getByLabel(/^Phrase secrète/).fill(PASSPHRASE);
  await button(page, 'Enregistrer').click();
  const recoveryCode = await page.getByTestId('recovery-code').innerText();
  await look?.('recovery');
  await button(page, 'C’est noté').click();
  await page.getByText('Choisissez quatre chiffres').waitFor();
  await look?.('code');
  await chooseCode(page);
  return recoveryCode;
}

export async function unlock(page: Page, code = LOCK_CODE) {
  const keypad = page.getByRole('group', { name: 'Code à quatre chiffres' });
  await expect(keypad.getByRole('status')).toHaveText('0 sur 4');
  for (const digit of code) await button(keypad, digit).click();
}

export async function chooseCode(page: Page, code = LOCK_CODE) {
  await unlock(page, code);
  await page.getByText('Tapez-les encore une fois').waitFor();
  await unlock(page, code);
  await expect(page.getByRole('group', { name: 'Code à quatre chiffres' })).toBeHidden();
}

export async function addChildren(page: Page, names: string[]) {
  await button(page, 'Ajouter des enfants').click();
  await page.getByLabel('Prénoms ou liste de classe').fill(names.join('\n'));
  await button(page, `Ajouter ${names.length} enfants`).click();
}

/** A lesson whose stories follow the deal at once. `more` is done before it is saved. */
export async function prepareLesson(page: Page, title: string, more?: () => Promise<unknown>) {
  await link(page, 'Préparer une séance').click();
  await page.getByLabel('Nom de la séance').fill(title);
  await page.getByLabel('Cartes surprises').check();
  await page.getByLabel('Sans échange').check();
  await more?.();
  await button(page, 'Enregistrer').click();
  await expect(link(page, title)).toBeVisible();
}

export async function writeStory(page: Page, name: string, text: string) {
  await expect(banner(page)).toContainText(`${name}, raconte`);
  const field = page.getByRole('textbox');
  if (!(await field.isVisible())) await button(page, /^Écrire/).click();
  await field.fill(text);
}

export async function endStory(page: Page) {
  await button(page, /^Choisir l’émotion/).click();
  await button(sheet(page), 'La joie').click();
  await button(page, /^Fin\s!/).click();
}

export async function mark(page: Page, part: string, how: string) {
  const choice = button(page.getByRole('group', { name: part, exact: true }), how);
  await choice.click();
  await expect(choice).toHaveAttribute('aria-pressed', 'true');
}

export function isOnDisk({ data }: Server, words: string) {
  const files = readdirSync(data, { withFileTypes: true, recursive: true }).filter((entry) => entry.isFile());
  return files.some(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(words));
}
