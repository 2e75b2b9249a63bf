import { expect, test } from 'vitest';
import type { StoryUtterance } from '../../protocol';
import { confirm, join, moveCut, rewrite, setError, split, toggleHesitation, toggleStruck } from './edits';

const said = (pieces: string[], hesitations: number[] = []): StoryUtterance => ({
  speaker: 'child',
  pieces,
  hesitations,
});
const story = [said(['Euh ', 'l’', 'ogre ', 'euh ', 'dort.'], [0, 3]), said(['Fin.'])];

test('hesitations follow their words through a split and a join', () => {
  const parted = split(story, 0, 2);
  expect(parted).toEqual([said(['Euh ', 'l’'], [0]), said(['ogre ', 'euh ', 'dort.'], [1]), story[1]]);
  expect(join(parted, 1)).toEqual(story);
});

test('joined sentences get a space between them', () => {
  expect(join(story, 1).map(({ pieces }) => pieces.join(''))).toEqual(['Euh l’ogre euh dort. Fin.']);
});

test('a correction keeps the marks of the words that it leaves', () => {
  expect(rewrite(story, 0, 'Euh le gros loup euh dort.')[0]).toEqual(
    said(['Euh ', 'le gros loup ', 'euh ', 'dort.'], [0, 2]),
  );
  const [between] = rewrite(setError(story, 0, 2, 'loup'), 0, 'Alors le vieil Ogre [rit] ronfle !');
  expect(between).toMatchObject({
    pieces: ['Alors le vieil ', 'Ogre ', '[rit] ronfle !'],
    errors: [{ word: 1, target: 'loup' }],
  });
  expect(rewrite(story, 0, ' ')).toEqual([story[1]]);
});

test('a second tap takes a mark away', () => {
  expect(toggleHesitation(story, 0, 3)[0]).toMatchObject({ hesitations: [0], meant: [3] });
  expect(toggleHesitation(toggleHesitation(story, 0, 3), 0, 3)[0]).toMatchObject({
    hesitations: [0, 3],
    meant: [],
  });
});

test('errors and struck matches follow their words', () => {
  const marked = toggleStruck(setError(story, 0, 4, 'dormait'), 0, { word: 2, list: 'target' });
  const parted = split(marked, 0, 2);
  expect(parted[1]).toMatchObject({
    errors: [{ word: 2, target: 'dormait' }],
    struck: [{ word: 0, list: 'target' }],
  });
  expect(join(parted, 1)).toEqual(marked);
  expect(rewrite(marked, 0, 'Euh l’ogre dort.')[0]?.errors).toEqual([{ word: 3, target: 'dormait' }]);
  expect(toggleStruck(setError(marked, 0, 4), 0, { word: 2, list: 'target' })[0]).toMatchObject({
    errors: [],
    struck: [],
  });
});

const guesses = ['il a vu', 'un rat et il', 'a fui loin'].map((text, at) => ({
  ...said(text.match(/\S+ ?/g) ?? []),
  guessed: at > 0,
}));
const shown = (utterances: StoryUtterance[]): string =>
  utterances.map(({ pieces, guessed }) => `${guessed ? '?' : '|'}${pieces.join('').trim()}`).join('');

test('a tap moves the nearer guessed cut, and confirms it', () => {
  expect(shown(moveCut(guesses, 1, 1))).toBe('|il a vu un|rat et il?a fui loin');
  expect(shown(moveCut(guesses, 1, 3))).toBe('|il a vu?un rat et|il a fui loin');
  expect(shown(moveCut(confirm(guesses, 1), 1, 1))).toBe('|il a vu|un|rat et il a fui loin');
  expect(shown(moveCut(guesses, 2, 0))).toBe('|il a vu?un rat et il|a fui loin');
});

test('a guess stays one until it is confirmed', () => {
  expect(shown(split(rewrite(guesses, 1, 'le rat et il'), 1, 1))).toBe('|il a vu?le|rat et il?a fui loin');
  const all = confirm(guesses);
  expect(shown(all)).toBe('|il a vu|un rat et il|a fui loin');
  expect(confirm(all)).toBe(all);
});
