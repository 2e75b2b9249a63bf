import { expect, test, vi } from 'vitest';
import { markErased } from '../drafts/erased.svelte';
import { leftoversAt } from '../drafts/leftovers';
import type { Book, Chapter } from '../protocol';
import { everything, remember } from '../storage';
import { type Corrections, laidOver, NO_CORRECTIONS, rewritten, wordsOf } from './corrections';
import { resumeCorrections } from './stored-corrections';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => undefined));

const chapter = (id: string, title: string, text: string) => ({ id, title, passages: [{ text }] }) as Chapter;
const book = (...chapters: Chapter[]) => ({ title: 'Nos histoires', chapters }) as Book;
const words = (title: string, text: string) => ({ title, texts: [text] });
const read = (corrections: Corrections | undefined, { chapters }: Book) =>
  chapters.map((one) => wordsOf(corrections ?? NO_CORRECTIONS, one));

const LEA = chapter('a', 'Une fée', 'Elle vole.');
const TOM = chapter('b', 'Un loup', 'Il dor');

test('only what differs from the book is kept', () => {
  const changed = rewritten(NO_CORRECTIONS, LEA, words('La fée', 'Elle vole.'));
  expect(changed).toEqual({ changes: { a: { title: 'La fée', passages: {} } } });
  expect(rewritten(changed, LEA, words('Une fée', 'Elle vole.'))).toEqual(NO_CORRECTIONS);
});

test('the changes of a chapter that is gone are set aside until it is erased, and the others keep theirs', () => {
  const hers = rewritten(NO_CORRECTIONS, { ...LEA, id: 'gone' }, words('Une fée', 'Elle vole à Zanzibar.'));
  remember('book.1', rewritten(hers, TOM, words('Un loup', 'Il dort.')));
  expect(read(resumeCorrections('1', book(TOM)), book(TOM))).toEqual([words('Un loup', 'Il dort.')]);
  expect(leftoversAt('1').map(([, { text }]) => text)).toEqual(['Elle vole à Zanzibar.']);
  markErased(['gone']);
  expect(everything().join()).not.toContain('vole');
});

test('the changes of a copied chapter are erased with the story that it was copied from', () => {
  const copy = { ...chapter('c', 'Un ours', 'Il pêche.'), filed: 'original' };
  remember('book.3', rewritten(NO_CORRECTIONS, copy, words('Un ours', 'Il pêche à Quimper.')));
  markErased(['original']);
  expect(everything().join()).not.toContain('Quimper');
});

test.each([
  ['words added at the end follow it', 'Il dor', 'Il dort', 'Il dor et rêve.', 'Il dort et rêve.'],
  ['so they do after a cut', 'Il dort, euh', 'Il dort', 'Il dort, euh bien.', 'Il dort bien.'],
  ['a first text follows it on a line of its own', '', 'Un soir.', 'Il dort.', 'Un soir.\nIl dort.'],
  ['it replaces a text that changed elsewhere', 'Il dor', 'Il dort', 'Elle dor', 'Il dort'],
  ['it is not repeated when it was saved after all', 'Il dor', 'Il dort. ', 'Il dort.', 'Il dort.'],
])('a correction: %s', (_, from, to, now, expected) => {
  const corrections = rewritten(NO_CORRECTIONS, chapter('b', 'Un loup', from), words('Un loup', to));
  const fresh = book(chapter('b', 'Un loup', now));
  const once = laidOver(corrections, fresh);
  expect(read(once, fresh)).toEqual([words('Un loup', expected)]);
  expect(laidOver(once, fresh)).toEqual(once);
});

function resumeWhole(drafted: ReturnType<typeof words>[], fresh: Book) {
  remember('book.2', { title: 'Mardi', chapters: drafted });
  return read(resumeCorrections('2', fresh), fresh);
}

test('a whole draft opens by position in a book of the same shape, and hides no later word', () => {
  const drafted = [words('La fée', 'Elle nage.'), words('Le loup', 'Il')];
  expect(resumeWhole(drafted, book(LEA, TOM))).toEqual([drafted[0], words('Le loup', 'Il dor')]);
});

test('in a book of another shape, its chapters are known by their text or their title', () => {
  for (const his of [words('Un loup', 'Il dort.'), words('Le loup', 'Il dor')])
    expect(resumeWhole([words('Une fée', 'Elle nage.'), his], book(TOM))).toEqual([his]);
  expect(everything().join()).not.toContain('nage');
});

test('and are dropped when there is a doubt', () => {
  for (const titles of [
    ['Un loup', 'Un loup'],
    ['Une fée', 'Le loup'],
  ]) {
    const drafted = titles.map((title) => words(title, 'Autre chose.'));
    expect(resumeWhole(drafted, book(TOM))).toEqual([words('Un loup', 'Il dor')]);
  }
});
