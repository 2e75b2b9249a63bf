import { de, inSentence, localised } from '../i18n/locale.svelte';
import type { Lang } from '../protocol';

const fr = {
  open: 'Ouvrir le livre',
  openClass: 'Le livre de la classe',
  nothingTold: 'Rien n’a encore été raconté.',
  book: 'Le livre',
  kept: 'Le livre est rangé sur votre étagère.',
  tableMovedOn: 'La table est passée à la suite : fermez le livre pour la rejoindre.',
  pdf: 'Télécharger le PDF',
  text: 'Texte seul',
  write: 'Écrire ou corriger',
  title: 'Titre du livre',
  chapterTitle: (tellers: string) => `Titre de l’histoire (${tellers})`,
  passage: (about: string) => `Texte : ${about}`,
  placeholder: 'Ce qui a été raconté…',
  chapterMissing: 'Corrections d’une histoire qui n’est plus dans ce livre',
  bookMissing: 'Corrections d’un livre qui n’est plus sur l’étagère',
  chapterPdf: (tellers: string) => `PDF de cette histoire (${tellers})`,
};

const en: typeof fr = {
  open: 'Open the book',
  openClass: 'The class’s book',
  nothingTold: 'Nothing has been told yet.',
  book: 'The book',
  kept: 'The book is on your shelf.',
  tableMovedOn: 'The table has moved on: close the book to join it.',
  pdf: 'Download the PDF',
  text: 'Text only',
  write: 'Write or correct',
  title: 'Title of the book',
  chapterTitle: (tellers) => `Title of the story (${tellers})`,
  passage: (about) => `Text: ${about}`,
  placeholder: 'What was told…',
  chapterMissing: 'Corrections to a story that is no longer in this book',
  bookMissing: 'Corrections to a book that is no longer on the shelf',
  chapterPdf: (tellers) => `PDF of this story (${tellers})`,
};

export const t = localised({ fr, en });

/** The book's own words are in the language of its story. */
export const PRINTED = {
  fr: {
    toldBy: 'Raconté par',
    interruptedBy: (name: string): string => `Interruption ${de(name)}`,
    end: 'Fin',
  },
  en: {
    toldBy: 'Told by',
    interruptedBy: (name: string): string => `Interrupted by ${name}`,
    end: 'The End',
  },
};

/** The names that follow `toldBy`. */
export function byline(tellers: string[], lang: Lang): string {
  return new Intl.ListFormat(lang).format(lang === 'fr' ? tellers.map(inSentence) : tellers);
}
