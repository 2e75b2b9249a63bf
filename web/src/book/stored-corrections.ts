// A reload closes the book, and must not take what was being written.

import { isErased } from '../drafts/erased.svelte';
import { leftovers } from '../drafts/leftovers';
import { type About, DraftStore } from '../drafts/store.svelte';
import type { Book, ShelfItem } from '../protocol';
import { ask, pathOf } from '../shelf/api';
import { type Owned, owner } from '../shelf/owner';
import { type ChapterChanges, type Corrections, laidOver } from './corrections';
import { correctionsIn, type WholeDraft } from './whole-draft';

type Stored = (Corrections | WholeDraft) & About & Owned;

const idsOf = ([id, { filed }]: [string, ChapterChanges]): string[] => (filed ? [id, filed] : [id]);

function withoutErased(stored: Stored): Stored {
  if (!('changes' in stored)) return stored;
  const changes = Object.entries(stored.changes).filter((chapter) => !isErased(idsOf(chapter)));
  return { ...stored, changes: Object.fromEntries(changes), about: changes.flatMap(idsOf) };
}

/** By the book's id. */
export const bookDrafts = new DraftStore<Stored>('book.', withoutErased);

export function storedCorrections(id: string): Corrections | undefined {
  const stored = bookDrafts.get(id);
  return stored && 'changes' in stored ? stored : undefined;
}

export function storeCorrections(id: string, corrections: Corrections | undefined): void {
  bookDrafts.set(
    id,
    corrections && { title: corrections.title, changes: corrections.changes, owner: owner() },
  );
}

const paragraphs = (texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n\n');

const typedInChapter = ({ title, passages }: ChapterChanges): string =>
  paragraphs([title, ...Object.values(passages).map(({ to }) => to)]);

/** All that was typed, as plain text. */
export function typedIn(stored: Stored): string {
  const chapters =
    'changes' in stored
      ? Object.values(stored.changes).map(typedInChapter)
      : stored.chapters.flatMap(({ title, texts }) => [title, ...texts]);
  return paragraphs([stored.title, ...chapters]);
}

/** Fits what was left unsaved to the book as it is now. The words of a chapter that it has lost are set aside. */
export function resumeCorrections(id: string, book: Book): Corrections | undefined {
  const left = bookDrafts.get(id);
  if (!left) return undefined;
  for (const chapter of 'changes' in left ? Object.entries(left.changes) : []) {
    const [story, text] = [chapter[0], typedInChapter(chapter[1])];
    if (text && book.chapters.every((other) => other.id !== story))
      leftovers.set(`${id}.${story}`, { place: id, text, about: idsOf(chapter) });
  }
  storeCorrections(id, 'changes' in left ? laidOver(left, book) : correctionsIn(left, book));
  return storedCorrections(id);
}

/** A whole draft names no story until it is fitted to its book. Resolves to whether the server answered. */
export async function fitWholeDrafts(): Promise<boolean> {
  for (const [id, stored] of bookDrafts.entries()) {
    if ('changes' in stored) continue;
    const { value, trouble } = await ask<ShelfItem>('GET', pathOf({ id }));
    if (trouble?.code === 'unreachable') return false;
    if (value?.work.kind === 'story') resumeCorrections(id, value.work);
  }
  return true;
}
