import type { Locator, Page } from '@playwright/test';
import { button } from './button';

const paper = (page: Page) => page.getByRole('img', { name: 'Feuille de dessin' });

/** Through places given as shares of the sheet. */
export async function stroke(page: Page, ...places: [number, number][]) {
  const { x, y, width, height } = (await paper(page).boundingBox()) as DOMRect;
  for (const [at, [across, down]] of places.entries()) {
    await page.mouse.move(x + across * width, y + down * height, { steps: at ? 4 : 1 });
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** A fat line across the middle of the open easel. */
export async function paintBand(page: Page, colour: string) {
  await button(page, 'Gros pinceau').click();
  await button(page, colour).click();
  await stroke(page, [0.1, 0.5], [0.9, 0.5]);
}

const NAMES = { '111': 'white', '100': 'red', '010': 'green', '001': 'blue', '110': 'yellow', '000': 'dark' };

/** The nearest plain colour at a place of an image or a canvas, on white. */
export async function colourOf(picture: Locator, across = 0.5, down = 0.5) {
  const channels = await picture.evaluate(
    async (source: HTMLImageElement | HTMLCanvasElement, [across, down]) => {
      if ('decode' in source) await source.decode();
      const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
      pen.fillStyle = '#fff';
      pen.fillRect(0, 0, 100, 100);
      pen.drawImage(source, 0, 0, 100, 100);
      return [...pen.getImageData(across * 100, down * 100, 1, 1).data].slice(0, 3);
    },
    [across, down],
  );
  const key = channels.map((part) => Number(part > 150)).join('');
  return NAMES[key as keyof typeof NAMES] ?? key;
}

export const inkAt = (page: Page, across: number, down: number) =>
  colourOf(paper(page).locator('canvas'), across, down);
