import { expect, test } from 'vitest';
import { kit } from '../builder-kit/messages';
import { problems } from './messages/problems';
import { table } from './messages/table';
import { telling } from './messages/telling';
import { animalIn, isTeam } from '../builder-kit/teams';

test('a team is told from a child by its name', () => {
  const teams = ['Les Tigres', 'Équipe 1', 'L’équipe bleue', 'Groupe B', 'Léa et Tom', 'Red team'];
  expect(teams.filter((name) => !isTeam(name))).toEqual([]);
  expect(['Leslie', 'Théo', 'Marie-Charlotte', 'Juliette B', 'Lesly'].filter(isTeam)).toEqual([]);
});

test('verbs agree with a team', () => {
  expect(table.fr.yourRoll('Léa')).toContain('lance le dé');
  expect(table.fr.yourRoll('Équipe 1')).toContain('lancez le dé');
  expect(table.fr.starts('Équipe 1')).toBe('Équipe 1 commence.');
  expect(table.fr.kept('Les Tigres')).toBe('Les Tigres gardent leurs cartes.');
  expect([false, true].map(table.fr.keep)).toEqual(['Je garde', 'On garde']);
  expect(table.en.starts('The Tigers')).toBe('The Tigers start.');
  expect(table.en.board('The Tigers')).toBe('The Tigers’ board');
});

test('a team is never called tu', () => {
  const { takenFromYou, canPick, barred } = table.fr;
  const { prompts, otherHint, galleryOfOne } = telling.fr;
  const words = [takenFromYou(true), canPick('', true), barred('', true), prompts(true), otherHint(true)];
  expect(JSON.stringify([...words, galleryOfOne('Les Tigres')])).not.toMatch(/\b(tu|ton|ta|tes|Dis)\b/);
});

test('a refusal says vous to a team, and tu to a child', () => {
  const familiar = /\b(tu|ton|ta|tes|t’a|regarde|demande|choisis|remplis|garde|écris|vote pour)\b/i;
  const saidAsTu = (team: boolean) =>
    Object.values(problems.fr.refusals(team)).filter((words) => familiar.test(words));
  expect(saidAsTu(true)).toEqual([]);
  expect(saidAsTu(false)).toContain('Ce n’est pas encore ton tour.');
});

test('a team gets the animal of its name, if that is free', () => {
  const free = ['cat-face', 'fox', 'owl'];
  const animal = (name: string) => animalIn(name, free, kit.fr.animals);
  expect(['Les Renards', 'Équipe des hiboux', 'Les Tigres', 'Les Chatouilles'].map(animal)).toEqual([
    'fox',
    'owl',
    undefined,
    undefined,
  ]);
});
