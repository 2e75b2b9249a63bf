import type { Answer } from '../net/api';
import { tokenFor } from '../net/identity';
import type { Code, KeptStory, TableStories } from '../protocol';
import { put } from './api';
import { recall, remember } from '../storage';

/**
 * Puts a table's finished games on the shelf: `game`, and any that this device slept through. Those
 * that it kept before are not asked for again, so a book that was deleted stays deleted.
 */
export async function keepStories(table: Code, game?: number): Promise<Answer<KeptStory[]>> {
  const last = lastKept(table);
  const request: TableStories = { table, token: tokenFor(table), from: Math.min(game ?? last, last + 1) };
  const answer = await put<KeptStory[]>('POST', 'shelf/stories', request);
  remember(`kept.${table}`, Math.max(last, ...(answer.value ?? []).map(({ game }) => game)));
  return answer;
}

export const lastKept = (table: Code): number => recall(`kept.${table}`, 0);

/** A book of a listened tale, whose last words may have come after it was kept. */
interface Heard extends KeptStory {
  table: Code;
  keptAt: number;
}

/** Far longer than captions can be late. */
const SETTLED_AFTER = 15 * 60 * 1000;
const MOST_HEARD = 10;

const heardBooks = (): Heard[] => recall('heard-books', []);
const heardBut = (id: string): Heard[] => heardBooks().filter((book) => book.id !== id);

export function expectLateWords(table: Code, story: KeptStory): void {
  const books = [...heardBut(story.id), { ...story, table, keptAt: Date.now() }];
  remember('heard-books', books.slice(-MOST_HEARD));
}

/** Brings a book that is on the shelf the words that came after this device left. True if there may be some. */
export async function fetchLateWords(id: string): Promise<boolean> {
  const book = heardBooks().find((other) => other.id === id);
  // The table would give its later games too, and their books may have been deleted.
  if (!book || lastKept(book.table) !== book.game) return false;
  const { trouble } = await keepStories(book.table, book.game);
  if (trouble?.code !== 'unreachable' && Date.now() - book.keptAt > SETTLED_AFTER)
    remember('heard-books', heardBut(id));
  return !trouble;
}
