import { parts } from '../../builder-kit/parts/parts';
import { localised } from '../../i18n/locale.svelte';
import type { GoalAim, StoryMark } from '../../protocol';

const fr = {
  goals: 'Ses objectifs',
  none: 'Choisissez-en deux ou trois : chaque histoire dira où en est l’enfant.',
  add: 'Ajouter un objectif',
  confirm: 'Ajouter cet objectif',
  remove: 'Retirer',
  removeIt: (goal: string) => `Retirer l’objectif : ${goal}`,
  aim: 'Objectif',
  aims: {
    part: 'Donner une partie du récit sans aide',
    parts: 'Donner plusieurs parties sans aide',
    word: 'Employer un mot',
    links: 'Employer des mots de liaison',
    length: 'Faire des phrases plus longues',
    words: 'Raconter plus longuement',
  } satisfies Record<GoalAim['type'], string>,
  part: 'Partie du récit',
  word: 'Mot ou expression',
  counts: {
    parts: 'Parties données sans aide',
    links: 'Mots de liaison',
    length: 'Mots par énoncé',
    words: 'Mots par histoire',
  },
  atLeast: (what: string) => `${what}, au moins`,
  givePart: (part: string) => `Donner sans aide la partie « ${part} »`,
  useWord: (word: string) => `Employer « ${word} »`,
  orMore: (what: string, count: number) => `${what} : ${count} ou plus`,
  inWhich: 'Dans quelles histoires ?',
  byMarks: 'Il se lit dans vos observations, que l’enfant parle ou montre des images.',
  byText: 'Il se lit dans le texte des histoires que l’enfant a dites.',
  reached: 'Atteint',
  underWay: 'En cours',
  unseen: 'Pas encore observé',
  tries: { absent: 'Pas encore', helped: 'En chemin', alone: 'Réussi' } satisfies Record<StoryMark, string>,
  rule: 'Un objectif est atteint quand il est réussi dans trois des quatre dernières histoires.',
};

const en: typeof fr = {
  goals: 'Their goals',
  none: 'Choose two or three: each story will tell how near the child is.',
  add: 'Add a goal',
  confirm: 'Add this goal',
  remove: 'Remove',
  removeIt: (goal) => `Remove the goal: ${goal}`,
  aim: 'Goal',
  aims: {
    part: 'Give one part of the story alone',
    parts: 'Give several parts alone',
    word: 'Use a word',
    links: 'Use linking words',
    length: 'Make longer sentences',
    words: 'Tell at greater length',
  },
  part: 'Part of the story',
  word: 'Word or phrase',
  counts: {
    parts: 'Parts given alone',
    links: 'Linking words',
    length: 'Words in an utterance',
    words: 'Words in a story',
  },
  atLeast: (what) => `${what}, at least`,
  givePart: (part) => `Give the part “${part}” alone`,
  useWord: (word) => `Use “${word}”`,
  orMore: (what, count) => `${what}: ${count} or more`,
  inWhich: 'In which stories?',
  byMarks: 'It is read from your marks, whether the child speaks or points.',
  byText: 'It is read from the text of the stories that the child has spoken.',
  reached: 'Reached',
  underWay: 'In progress',
  unseen: 'Not observed yet',
  tries: { absent: 'Not yet', helped: 'On the way', alone: 'Met' },
  rule: 'A goal is reached once it is met in three of the last four stories.',
};

export const t = localised({ fr, en });

export function describeAim(aim: GoalAim): string {
  if (aim.type === 'part') return t.givePart(parts[aim.part].name);
  return aim.type === 'word' ? t.useWord(aim.word) : t.orMore(t.counts[aim.type], aim.count);
}
