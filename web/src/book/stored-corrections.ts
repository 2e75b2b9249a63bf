// A reload closes the book, and must not take what was being written.

import type { Book, ShelfItem } from '../protocol';
import { ask, pathOf, refused } from '../shelf/api';
import { draftedBooks, draftKey } from '../shelf/draft-keys';
import { forget, recall, remember } from '../storage';
import { type Corrections, laidOver } from './corrections';
import { correctionsIn, type WholeDraft } from './whole-draft';

export function storeCorrections(id: string, corrections: Corrections | undefined): void {
  if (corrections) remember(draftKey(id), corrections);
  else forget(draftKey(id));
}

const stored = (id: string): Corrections | WholeDraft | null => recall(draftKey(id), null);

/** Gives what was left unsaved, fitted to the book as it is now. What no longer fits leaves storage too. */
export function resumeCorrections(id: string, book: Book): Corrections | undefined {
  const left = stored(id) ?? undefined;
  const corrections = left && ('changes' in left ? laidOver(left, book) : correctionsIn(left, book));
  storeCorrections(id, corrections);
  return corrections;
}

/** Takes out of this browser the corrections of every chapter and book that is no more. */
export async function dropErasedCorrections(): Promise<void> {
  for (const id of draftedBooks().filter(stored)) {
    const answer = await ask<ShelfItem>('GET', pathOf({ id }));
    if (answer.value?.work.kind === 'story') resumeCorrections(id, answer.value.work);
    else if (refused(answer, 'no_such_item')) storeCorrections(id, undefined);
  }
}
