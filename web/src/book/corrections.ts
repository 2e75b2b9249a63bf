// What a person has changed in a book and not yet saved. The book's stories may move on under it.

import type { Book, Chapter, ChapterWords } from '../protocol';

interface Rewrite {
  /** The passage's text that was being corrected. */
  from: string;
  to: string;
}

export interface ChapterChanges {
  title?: string;
  /** The story of which the chapter is a copy, and with which it is erased. */
  filed?: string;
  /** By the passage's position. */
  passages: Record<string, Rewrite>;
}

export interface Corrections {
  title?: string;
  /** By the chapter's id. */
  changes: Record<string, ChapterChanges>;
}

export const NO_CORRECTIONS: Corrections = { changes: {} };

const unless = (text: string | undefined, same: string): string | undefined =>
  text === same ? undefined : text;

export function retitled(corrections: Corrections, book: Book, title: string): Corrections {
  return { ...corrections, title: unless(title, book.title) };
}

/** A chapter as it reads with the corrections. */
export function wordsOf({ changes }: Corrections, chapter: Chapter): ChapterWords {
  const { title = chapter.title, passages = {} } = changes[chapter.id] ?? {};
  return { title, texts: chapter.passages.map(({ text }, at) => passages[at]?.to ?? text) };
}

/** Notes how `words` differ from the chapter. */
export function rewritten(corrections: Corrections, chapter: Chapter, words: ChapterWords): Corrections {
  const rewrites = chapter.passages.flatMap(({ text: from }, at): [number, Rewrite][] => {
    const to = words.texts[at] ?? from;
    return to === from ? [] : [[at, { from, to }]];
  });
  const title = unless(words.title, chapter.title);
  const changes = Object.entries(corrections.changes).filter(([id]) => id !== chapter.id);
  if (title !== undefined || rewrites.length > 0)
    changes.push([chapter.id, { title, filed: chapter.filed, passages: Object.fromEntries(rewrites) }]);
  return { ...corrections, changes: Object.fromEntries(changes) };
}

/** The same corrections, made to the book as it is now. Those of a chapter that is gone are dropped. */
export function laidOver(corrections: Corrections, book: Book): Corrections {
  return book.chapters.reduce(
    (laid, chapter) => {
      const { title = chapter.title, passages = {} } = corrections.changes[chapter.id] ?? {};
      const texts = chapter.passages.map(({ text }, at) => withAddedWords(passages[at], text));
      return rewritten(laid, chapter, { title, texts });
    },
    retitled(NO_CORRECTIONS, book, corrections.title ?? book.title),
  );
}

/** The server tidies the spaces of what it stores. */
const tidied = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

function withAddedWords(rewrite: Rewrite | undefined, now: string): string {
  if (!rewrite) return now;
  const { from, to } = rewrite;
  if (now === from || !now.startsWith(from)) return to;
  // The added words may be the correction itself, saved by a request whose answer was lost.
  if (to.startsWith(from) && tidied(now).startsWith(tidied(to))) return now;
  return to + (from ? '' : '\n') + now.slice(from.length);
}
