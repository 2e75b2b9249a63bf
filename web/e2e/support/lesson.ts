// Goes through a lesson's exercises as children would, with only what is on screen.

import type { Page } from '@playwright/test';
import { banner, button } from './builder';
import { expect } from './test';

const items = (page: Page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');

export const step = (page: Page, name: string) => button(items(page, 'Les étapes'), new RegExp(`^${name}`));

/** Leaves a step that was gone through, which is then ticked. */
export async function goOn(page: Page, from: string) {
  await button(page, 'Continuer').click();
  await expect(step(page, from)).toHaveAccessibleName(/c’est fait/);
}

export async function meetWords(page: Page) {
  await step(page, 'Les mots').click();
  await expect(items(page, 'Les mots')).toHaveCount(4);
  for (const word of await items(page, 'Les mots').all()) await word.getByRole('button').click();
  await goOn(page, 'Les mots');
}

/** Gives the text of each of the model's nine pages, by its part's name. */
export async function listen(page: Page) {
  const [pages, shown] = [new Map<string, string>(), page.getByRole('article')];
  await step(page, 'Écouter').click();
  for (let at = 1; at <= 9; at++) {
    if (at > 1) await button(page, 'Page suivante').click();
    await expect(page.getByText(`Page ${at} sur 9`, { exact: true })).toBeVisible();
    pages.set(await shown.getByRole('heading').innerText(), await shown.getByRole('paragraph').innerText());
  }
  await goOn(page, 'Écouter');
  return (part: string) => button(page, pages.get(part) ?? part);
}

/** Each turn is a child's name, and the part whose picture they lay. */
export async function lay(
  page: Page,
  picture: Awaited<ReturnType<typeof listen>>,
  ...turns: [string, string][]
) {
  for (const [name, part] of turns) {
    await expect(banner(page)).toContainText(`${name}, montre`);
    await picture(part).click();
  }
}

export async function answer(page: Page, name: string, choice: string | RegExp) {
  await expect(banner(page)).toContainText(`${name}, montre la réponse`);
  await button(page, choice).click();
  await expect(banner(page)).toContainText('Oui, c’est ça');
}
