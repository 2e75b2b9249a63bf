import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { button } from './button';
import { expect } from './test';

/** What a camera would read on this screen, from a picture of it with one pixel to a CSS pixel. */
export async function scan(page: Page) {
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  const png = await page.screenshot({ scale: 'css' });
  const { width, height, pixels } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas?.drawImage(picture, 0, 0);
    return { width, height, pixels: new Uint8Array(canvas?.getImageData(0, 0, width, height).data ?? []) };
  }, png.toString('base64'));
  const link = jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
  expect(link, 'the QR code can be read').toContain('#/cards/');
  return link ?? '';
}

export const cards = (page: Page) => page.getByRole('list', { name: 'Vos cartes' }).getByRole('button');
export const labels = (page: Page) => cards(page).locator('.label').allTextContents();

/** Deals from the page that asks for how many, and returns what each friend scans. */
export async function deal(dealer: Page, players: number) {
  await dealer.getByLabel('Combien êtes-vous').selectOption(String(players));
  await button(dealer, 'Distribuer').click();
  const links: string[] = [];
  for (let place = 1; place < players; place++) {
    await expect(dealer.getByRole('heading')).toHaveText(`Code ${place} sur ${players - 1}`);
    links.push(await scan(dealer));
    await button(dealer, place < players - 1 ? 'Personne suivante' : 'Prendre mes cartes').click();
  }
  return links;
}

/** Waits until every picture on the page has come, seen or not. On the site, a `data:` blank holds its place. */
export async function picturesLoaded(page: Page) {
  await page.waitForFunction(() =>
    [...document.images].every(
      (image) => image.complete && image.naturalWidth > 0 && !image.src.startsWith('data:'),
    ),
  );
}

/** Plays the first card by sliding it up, and leaves it held up. */
export async function slideUp(page: Page) {
  await cards(page).first().hover();
  await page.mouse.down();
  const { x = 0, y = 0, width = 0, height = 0 } = (await cards(page).first().boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + height / 2 - 110, { steps: 2 });
  await page.mouse.up();
}
