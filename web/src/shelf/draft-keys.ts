// Where a book's unsaved corrections are stored. The shelf knows it, so that they go with their book.

import { everything } from '../storage';

const PREFIX = 'book.';

export const draftKey = (id: string): string => PREFIX + id;

export function draftedBooks(): string[] {
  return everything().flatMap(([key]) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
}
