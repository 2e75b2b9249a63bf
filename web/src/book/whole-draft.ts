// A draft may also be stored as the book's whole text, by position and with no ids.

import type { Book, Chapter, ChapterWords } from '../protocol';
import { type Corrections, NO_CORRECTIONS, retitled, rewritten } from './corrections';

export interface WholeDraft {
  title: string;
  chapters: ChapterWords[];
}

type Likeness = (words: ChapterWords, chapter: Chapter) => boolean;

const sameShape: Likeness = ({ texts }, { passages }) => texts.length === passages.length;
const sameText: Likeness = ({ texts }, { passages }) =>
  texts.some(Boolean) && passages.every(({ text }, at) => text === texts[at]);
const sameTitle: Likeness = (words, chapter) => words.title === chapter.title;

/** The draft's chapter that is like this one, if neither is like any other. */
function soleMatch(
  draft: WholeDraft,
  book: Book,
  chapter: Chapter,
  alike: Likeness,
): ChapterWords | undefined {
  const [words, rival] = draft.chapters.filter((other) => alike(other, chapter));
  if (!words || rival || !sameShape(words, chapter)) return undefined;
  return book.chapters.every((other) => other === chapter || !alike(words, other)) ? words : undefined;
}

/** For each of the book's chapters, its words in the draft, where there is no doubt. */
function matched(draft: WholeDraft, book: Book): (ChapterWords | undefined)[] {
  const fits = (words: ChapterWords, at: number): boolean => {
    const chapter = book.chapters[at];
    return !!chapter && sameShape(words, chapter);
  };
  if (draft.chapters.length === book.chapters.length && draft.chapters.every(fits)) return draft.chapters;
  const byText = book.chapters.map((chapter) => soleMatch(draft, book, chapter, sameText));
  return book.chapters.map((chapter, at) => {
    const byTitle = soleMatch(draft, book, chapter, sameTitle);
    return byText[at] ?? (byText.includes(byTitle) ? undefined : byTitle);
  });
}

export function correctionsIn(draft: WholeDraft, book: Book): Corrections {
  const matches = matched(draft, book);
  return book.chapters.reduce(
    (corrections, chapter, at) => {
      const words = matches[at];
      if (!words) return corrections;
      // A passage that only lacks its end was copied before the story grew.
      const texts = chapter.passages.map(({ text }, index) => {
        const drafted = words.texts[index] ?? text;
        return text.startsWith(drafted) ? text : drafted;
      });
      return rewritten(corrections, chapter, { ...words, texts });
    },
    retitled(NO_CORRECTIONS, book, draft.title),
  );
}
