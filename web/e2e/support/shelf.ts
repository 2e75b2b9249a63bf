import { execFileSync } from 'node:child_process';
import type { Locator, Page } from '@playwright/test';
import { button } from './tale';
import { expect } from './test';

export const dialog = (page: Page) => page.getByRole('dialog').last();

export async function openShelf(page: Page) {
  await page.goto('./#/');
  await page.getByRole('link', { name: 'Mes histoires et mes cartes' }).click();
  await page.getByRole('heading', { name: 'Mes paquets' }).waitFor();
}

/** Opens the one book on the shelf that has this title. */
export async function openBook(page: Page, title = /./) {
  await openShelf(page);
  await page.getByRole('region', { name: 'Mes histoires' }).getByRole('link', { name: title }).click();
}

/** In a book of several stories. */
export const chapter = (page: Page, teller: string) =>
  page.locator('article > section').filter({ hasText: `Raconté par ${teller}` });

/** In « Écrire ou corriger ». */
export const passage = (page: Page, teller: string) => page.getByLabel(new RegExp(`^Texte\\s: ${teller}`));

export const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

/** From the shelf to the new deck's page. */
export async function makeDeck(page: Page, title: string, ...choices: string[]) {
  await button(page, 'Créer un paquet').click();
  await page.getByLabel('Nom du paquet').fill(title);
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await button(page, 'Créer').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

export function upload(within: Page | Locator, label: string, name: string, buffer: Buffer) {
  return within.getByLabel(label).setInputFiles({ name, mimeType: '', buffer });
}

/** A drawing of a cat as a phone held upright saves it: lying on its side, with a note that says so. */
export async function photo(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.setTransform(0, -1, 1, 0, 0, 900);
    for (const [colour, path] of [
      ['#9bd7ff', 'M0 0h900v1200H0z'],
      ['#59b04a', 'M0 820h900v380H0z'],
      ['#f08a2b', 'M250 560l-20-230 140 90h160l140-90-20 230a200 190 0 1 1-400 0z'],
      ['#222', 'M360 540h40v50h-40zM500 540h40v50h-40zM420 630h60l-30 40z'],
    ]) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.slice(url.indexOf(',')), 'base64');
  const exif = 'ffe10022 457869660000 49492a0008000000 0100 120103000100000006000000 00000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}

/** Presses a button, and gives the path of the file that it saves. */
export async function saved(within: Page | Locator, name: string | RegExp) {
  const page = 'page' in within ? within.page() : within;
  const [download] = await Promise.all([page.waitForEvent('download'), button(within, name).click()]);
  if (process.env.SHOTS) await download.saveAs(`${process.env.SHOTS}/${download.suggestedFilename()}`);
  return download.path();
}

export const words = (text: string) => text.replace(/\s+/g, ' ').trim();

export const textOfPdf = (path: string) =>
  words(execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' }));

/** The number of photos in a PDF. */
export function photosInPdf(path: string) {
  return execFileSync('pdfimages', ['-list', path], { encoding: 'utf8' }).match(/ jpeg /g)?.length ?? 0;
}
