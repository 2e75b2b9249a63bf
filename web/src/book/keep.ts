import type { Answer } from '../net/api';
import { tokenFor } from '../net/identity';
import type { Code, KeptStory, TableStories } from '../protocol';
import { put } from '../shelf/api';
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
