import type { Locator, Page } from '@playwright/test';
import { button } from './button';
import { type Device, expect } from './test';

export { button };

export const banner = (page: Page) => page.getByRole('heading', { level: 1 });
export const sheet = (page: Page) => page.getByRole('dialog').last();
export const board = (page: Page, name: string) =>
  page.getByRole('group', { name: new RegExp(`^Plateau d.*${name}$`) });
export const piles = (page: Page) => page.getByRole('region', { name: 'Les cinq pioches' });
export const lit = (within: Page | Locator) => button(within, /tu peux la choisir/);
export const cardsOn = (page: Page, name: string) => board(page, name).locator('[data-card]');
export const ids = (cards: Locator) =>
  cards.evaluateAll((all) => all.map((card) => card.getAttribute('data-card')));

export async function setUp(page: Page, names: string[], ...choices: string[]) {
  await page.getByRole('link', { name: 'Jouer avec des enfants' }).click();
  await expect(page.getByRole('heading', { name: 'Qui joue' })).toBeVisible();
  for (const name of names) {
    await page.getByLabel('Prénom ou équipe').fill(name);
    await button(page, 'Ajouter').click();
    await expect(button(page, `Retirer ${name}`)).toBeVisible();
  }
  for (const choice of choices) await page.getByLabel(choice).check();
}

export const start = (page: Page) => button(page, /^Jouer\s!/).click();

/** A child's own device, let in from the lobby. */
export async function join(adult: Page, device: Device, name: string) {
  const page = await device('phone');
  await page.goto(adult.url());
  await button(adult.getByRole('group', { name: /^Appareil/ }), name).click();
  await expect(page.getByText('On va bientôt jouer')).toBeVisible();
  return page;
}

export async function tool(page: Page, name: string | RegExp) {
  await button(page, 'Outils de l’adulte').press('Enter');
  await button(sheet(page), name).click();
}

export async function useRealDie(page: Page) {
  await button(page, 'Outils de l’adulte').press('Enter');
  await page.getByLabel('Jouer avec un vrai dé').check();
  await button(sheet(page), 'Fermer').click();
}

export const enterRoll = (page: Page, face: number) =>
  page.getByRole('button', { name: String(face), exact: true }).click();

export async function overlap(one: Locator, other: Locator) {
  const box = (of: Locator) => of.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
  const [a, b] = [await box(one), await box(other)];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Taps a card, and says yes to it. */
export async function pick(page: Page, card: Locator) {
  await card.click();
  await button(sheet(page), /^((Je|On) la (prend|chipe)|(J’|On )échange|Pour tout le monde)/)
    .first()
    .click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Waits for whichever of these comes, and gives its position. */
async function firstOf(...choices: Locator[]) {
  let found = -1;
  await expect
    .poll(
      async () => (found = (await Promise.all(choices.map((one) => one.first().isVisible()))).indexOf(true)),
      { intervals: [30] },
    )
    .toBeGreaterThan(-1);
  return found;
}

/** Clicks, and waits for the table to move on. */
async function move(page: Page, control: Locator) {
  await expect(control).toBeEnabled();
  const before = await page.locator('.fabrique').innerHTML();
  await control.click();
  await expect.poll(() => page.locator('.fabrique').innerHTML(), { intervals: [30] }).not.toBe(before);
}

/** A card's sheet closes before the host has answered, and until then the cards stay lit. */
async function take(page: Page, card: Locator) {
  const before = await page.getByRole('banner').innerText();
  await pick(page, card);
  await expect.poll(() => page.getByRole('banner').innerText(), { intervals: [30] }).not.toBe(before);
}

/** Rolls for who starts, ties and all. */
export async function rollOff(page: Page) {
  const roll = button(page, /^Lancer (tous les dés|le dé)$/);
  while ((await firstOf(roll, lit(page))) === 0) await move(page, roll);
}

/** Plays the categories in order until the boards are full, each child on their own device. */
export async function gatherInOrder(pages: Page[]) {
  for (;;) {
    const controls = pages.flatMap((page) => [
      button(page, /Place aux histoires/),
      button(page, /^Lancer le dé$/),
      lit(page).first(),
    ]);
    const found = await firstOf(...controls);
    const control = controls[found];
    if (!control || found % 3 === 0) return;
    const page = control.page();
    if (found % 3 === 1) await move(page, control);
    else await take(page, control);
  }
}

export async function tell(page: Page, name: string, feeling = 'La joie') {
  await expect(banner(page)).toContainText(`${name}, raconte`);
  await page.getByRole('checkbox').first().click();
  await button(page, /Choisir l’émotion/).click();
  await button(sheet(page), feeling).click();
  await button(page, /^Fin\s!/).click();
}
