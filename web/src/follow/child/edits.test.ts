import { expect, test } from 'vitest';
import type { StoryUtterance } from '../../protocol';
import { join, rewrite, split, toggleHesitation } from './edits';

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

test('a correction keeps the marks on either side of it', () => {
  expect(rewrite(story, 0, 'Euh le gros loup euh dort.')[0]).toEqual(
    said(['Euh ', 'le gros loup ', 'euh ', 'dort.'], [0, 2]),
  );
  expect(rewrite(story, 0, ' ')).toEqual([story[1]]);
});

test('a second tap takes a mark away', () => {
  expect(toggleHesitation(story, 0, 3)[0]?.hesitations).toEqual([0]);
});
