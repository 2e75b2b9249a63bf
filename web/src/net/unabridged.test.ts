import { expect, test } from 'vitest';
import type { News, You } from '../protocol';
import { withWords } from './unabridged';

const seeing = (text: string, revision: number) =>
  ({
    private: { game: 'builder', table: { play: { number: 2, stories: [{ seat: 1, text, revision }] } } },
  }) as You;
const words = (game: number, seat: number, revision: number): News => ({
  words: { game, seat, revision, splice: { start: 5, end: 8, text: 'ri' } },
});

test('a splice counts in code points', () => {
  expect(withWords(seeing('Un 🐉 dort.', 3), [words(2, 1, 4)])).toEqual(seeing('Un 🐉 rit.', 4));
});

test('words for another game or seat, or that the story has already, change nothing', () => {
  const you = seeing('Un 🐉 dort.', 3);
  expect(withWords(you, [words(1, 1, 4), words(2, 0, 4), words(2, 1, 3)])).toEqual(you);
});
