import type { Page } from '@playwright/test';
import { banner, button, sheet } from './builder';
import { expect } from './test';

export const laid = (page: Page) => page.getByRole('region', { name: 'Ton histoire' }).getByRole('listitem');
export const word = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const ownCards = (page: Page) => page.getByRole('group', { name: 'Tes cartes' }).getByRole('button');

/** From the adult's tools. `step` is the length of a step of scanning, as it is written there. */
export async function turnOnPointing(page: Page, name: string, step?: string) {
  await button(page, 'Outils de l’adulte').press('Enter');
  await sheet(page).getByText('Raconter en montrant').click();
  await sheet(page).getByRole('checkbox', { name }).check();
  if (step) {
    await sheet(page).getByRole('group', { name }).getByLabel('Avec un seul contacteur').check();
    await sheet(page).getByRole('group', { name }).getByLabel(step).check();
  }
  await button(sheet(page), 'Fermer').click();
}

/** Lays a card and two words, and ends the story without waiting for it to be read. */
export async function tellByPointing(page: Page, name: string) {
  await expect(banner(page)).toContainText(`${name}, montre les images`);
  await ownCards(page).first().click();
  for (const label of ['court', 'tombe']) await word(page, label).click();
  await expect(laid(page)).toHaveCount(3);
  await word(page, 'J’ai fini').click();
  await word(page, 'La joie').click();
  // With no sound to wait for, it has ended already.
  await page.evaluate(() => document.querySelector<HTMLElement>('.controls .green')?.click());
  await expect(banner(page)).not.toContainText(`${name}, montre les images`);
}
