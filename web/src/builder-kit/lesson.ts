// The steps of a lesson and the levels of fading, as tables and the follow-up name them.

import { localised } from '../i18n/locale.svelte';
import type { Fading, LessonStep } from '../protocol';

export const FADINGS: Fading[] = ['pictures', 'pictograms', 'nothing'];

/** Each one's picture, from Fluent Emoji, and its colour. */
export const STEP_LOOKS: Record<LessonStep, { icon: string; colour: string }> = {
  words: { icon: 'magnifying-glass-tilted-left', colour: 'var(--time)' },
  listen: { icon: 'ear', colour: 'var(--character)' },
  order: { icon: 'puzzle-piece', colour: 'var(--place)' },
  questions: { icon: 'red-question-mark', colour: 'var(--problem)' },
  retell: { icon: 'parrot', colour: 'var(--feeling)' },
  invent: { icon: 'magic-wand', colour: 'var(--solution)' },
};

const fr = {
  steps: {
    words: 'Les mots',
    listen: 'Écouter',
    order: 'Dans l’ordre',
    questions: 'Les questions',
    retell: 'Raconter',
    invent: 'Inventer',
  } satisfies Record<LessonStep, string>,
  fadingTitle: 'Pour raconter le modèle',
  fadings: {
    pictures: 'Avec les images',
    pictograms: 'Avec les pictogrammes',
    nothing: 'Sans aide',
  } satisfies Record<Fading, string>,
  partsTitle: 'Parties de l’histoire',
  parts: {
    3: 'Personnage, problème, solution.',
    5: 'Temps, lieu, personnage, problème, solution.',
    6: 'Les cinq cartes, et la réaction.',
    7: 'Les cinq cartes, la réaction et le but.',
    8: 'Les cinq cartes, la réaction, le but et la tentative.',
    9: 'Les cinq cartes, la réaction, le but, la tentative et le résultat.',
  } as Record<number, string>,
};

const en: typeof fr = {
  steps: {
    words: 'The words',
    listen: 'Listen',
    order: 'In order',
    questions: 'Questions',
    retell: 'Retell',
    invent: 'Invent',
  },
  fadingTitle: 'To retell the model',
  fadings: { pictures: 'With the pictures', pictograms: 'With the pictograms', nothing: 'With no help' },
  partsTitle: 'Parts of the story',
  parts: {
    3: 'Character, problem, solution.',
    5: 'Time, place, character, problem, solution.',
    6: 'The five cards, and the reaction.',
    7: 'The five cards, the reaction and the goal.',
    8: 'The five cards, the reaction, the goal and the attempt.',
    9: 'The five cards, the reaction, the goal, the attempt and the outcome.',
  },
};

export const lessonWords = localised({ fr, en });
