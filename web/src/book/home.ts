// Where a book's pages, voices and drawings come from.

import { regional } from '../i18n/locale.svelte';
import { type Answer, request } from '../net/api';
import type { Book, Code, PictureBook } from '../protocol';
import { ask, fetchFile, linkOf, type Made, make, pathOf, type Source } from '../shelf/api';

export interface Home {
  pages(date?: string): Promise<Answer<PictureBook>>;
  medium(id: string): Promise<Answer<Made>>;
}

/** Only this device knows its time zone. */
export const dateOf = ({ date, lang }: Book): string =>
  new Date(date).toLocaleDateString(regional(lang), { dateStyle: 'long' });

/** On this device's shelf, or behind a link. */
export function shelved(source: Source): Home {
  const [path, link] = [pathOf(source), linkOf(source)];
  return {
    pages: (date = '') => ask('GET', `${path}/pages?${new URLSearchParams({ date })}`, undefined, link),
    medium: (id) => fetchFile(`${path}/media/${id}`, link),
  };
}

/** The host's, which they are showing to their table. */
export function shownAt(table: Code, token: string, book: string): Home {
  const path = `tables/${table}/books/${encodeURIComponent(book)}`;
  const init = { headers: { 'table-token': token } };
  return {
    pages: () => request(`api/${path}/pages`, init),
    medium: (id) => make(`${path}/media/${id}`, init),
  };
}
