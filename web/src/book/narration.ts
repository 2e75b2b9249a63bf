import { narratorOf } from '../narrator/narrator.svelte';
import type { BookPage, PictureBook } from '../protocol';

/** Reads a page that has no recording. Resolves to whether all of it was said: a device may have no voice for people's words. */
export async function narrate(
  { game, lang }: PictureBook,
  page: BookPage,
  signal: AbortSignal,
): Promise<boolean> {
  const narrator = narratorOf(game);
  const words = page.lines.filter(({ role }) => role === 'title' || role === 'words').map(({ text }) => text);
  const saysWords = words.length > 0 && words.every((text) => narrator.speaks(text, lang));
  const hush = (): void => narrator.hush();
  signal.addEventListener('abort', hush);
  const heard = await narrator.say(saysWords ? words : page.labels, lang);
  signal.removeEventListener('abort', hush);
  return heard && (saysWords || words.length === 0);
}
