// What telling by pointing says aloud. The narrator has a clip for each of `LINES`.

import { localised } from '../../i18n/locale.svelte';
import WORDS from './vocabulary.json';

const fr = {
  yes: 'Oui',
  no: 'Non',
  yourStory: 'montre les images, une par une.',
  groups: { move: 'Bouger', do: 'Faire', feel: 'Ressentir', who: 'Qui, comment', link: 'Petits mots' },
  words: WORDS.map(({ fr }) => fr),
  /** What the host calls a model's pictures in a retelling. */
  retold: [
    'Le moment',
    'Le lieu',
    'Le personnage',
    'Le problème',
    'La réaction',
    'Le but',
    'La tentative',
    'La solution',
  ],
};

const en: typeof fr = {
  yes: 'Yes',
  no: 'No',
  yourStory: 'point to the pictures, one by one.',
  groups: { move: 'Moving', do: 'Doing', feel: 'Feeling', who: 'Who, how', link: 'Little words' },
  words: WORDS.map(({ en }) => en),
  retold: [
    'The time',
    'The place',
    'The character',
    'The problem',
    'The reaction',
    'The goal',
    'The attempt',
    'The solution',
  ],
};

export const LINES = { fr, en };
export const spoken = localised(LINES);
