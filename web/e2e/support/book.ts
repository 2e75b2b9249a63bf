import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { button } from './button';
import { saved } from './shelf';
import { expect } from './test';

export const shownPage = (page: Page) => page.locator('.page.shown');

/** Saves the open book, or the story of one `teller`, and gives the file's path. */
export async function exportBook(
  page: Page,
  kind: string | RegExp = /^Livre (qui parle|à feuilleter)/,
  teller?: string,
) {
  await button(page, 'Envoyer ou imprimer').click();
  if (teller) {
    const label = await page
      .getByRole('option', { name: new RegExp(`^${teller}\\s`) })
      .last()
      .innerText();
    await page.getByLabel('Quelle histoire').selectOption({ label });
  }
  return saved(page, kind);
}

/** Opens an HTML file beside `page`, with no network. Any request fails the test. */
export async function openOffline(page: Page, path: string) {
  copyFileSync(path, `${path}.html`);
  const [file, address] = [await page.context().newPage(), pathToFileURL(`${path}.html`).href];
  file.on('request', (request) => expect.soft(request.url()).toMatch(/^(data|file):/));
  await file.route(/^https?:/, (route) => route.abort());
  await file.goto(address);
  await shownPage(file).waitFor();
  return file;
}

/** Each page of an HTML file, with the recordings that start on it. */
export async function pagesOf(file: Page) {
  const pages = await file.locator('section.page').evaluateAll((sections) =>
    sections.map((section) => ({
      chapter: section.dataset.chapter,
      episode: section.dataset.episode,
      teller: section.dataset.teller,
      text: section.querySelector('.lines')?.textContent ?? '',
      drawing: section.querySelector('img.drawing') !== null,
      sounds: [...section.querySelectorAll('audio')].map(({ src }) => src.split(',')[1] ?? ''),
    })),
  );
  return pages.map((page) => ({ ...page, sounds: page.sounds.map((sound) => Buffer.from(sound, 'base64')) }));
}

/** From now on, notes the words of the page on show and the recording's length, each time that one is played to its end. */
export async function noteVoices(page: Page) {
  const heard: { words: string; seconds: number }[] = [];
  await page.exposeFunction('noteVoice', (voice: (typeof heard)[0]) => heard.push(voice));
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    function note(this: HTMLMediaElement) {
      const words = document.querySelector('.page.shown .lines')?.textContent?.trim();
      // The scrap of silence that unlocks a phone's sound is no voice.
      if (this.duration > 0.1) Reflect.get(window, 'noteVoice')({ words, seconds: this.duration });
    }
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener('ended', note);
      return play.call(this);
    };
  });
  return heard;
}
