import { localised } from '../../i18n/locale.svelte';
import type { StoryPart } from '../../protocol';

/** The parts that an adult marks, and the solution, which is a card of every board. */
export type Part = StoryPart | 'solution';

/** In the order of a story. */
export const MARKED_PARTS: StoryPart[] = [
  'time',
  'place',
  'character',
  'problem',
  'reaction',
  'goal',
  'attempt',
  'outcome',
  'feeling',
];

/** Fluent Emoji. A part that is also a category of cards has that category's pictogram and colour. */
export const LOOKS: Record<Part, { icon: string; colour: string }> = {
  time: { icon: 'alarm-clock', colour: '#b85a00' },
  place: { icon: 'round-pushpin', colour: '#237a3c' },
  character: { icon: 'bust-in-silhouette', colour: '#1b68bd' },
  problem: { icon: 'high-voltage', colour: '#c42f45' },
  reaction: { icon: 'beating-heart', colour: '#b8327d' },
  goal: { icon: 'bullseye', colour: '#0b7393' },
  attempt: { icon: 'flexed-biceps', colour: '#8a6100' },
  solution: { icon: 'light-bulb', colour: '#7843bd' },
  outcome: { icon: 'chequered-flag', colour: '#4a4f9e' },
  feeling: { icon: 'slightly-smiling-face', colour: '#0f766e' },
};

type Wording = Record<Part, { name: string; gesture: string }>;

const fr: Wording = {
  time: { name: 'Temps', gesture: 'Tapote ton poignet.' },
  place: { name: 'Lieu', gesture: 'Fais un toit avec tes mains.' },
  character: { name: 'Personnage', gesture: 'Fais coucou.' },
  problem: { name: 'Problème', gesture: 'Mets les mains sur la tête.' },
  reaction: { name: 'Réaction', gesture: 'Pose la main sur ton cœur.' },
  goal: { name: 'But', gesture: 'Montre au loin avec ton doigt.' },
  attempt: { name: 'Tentative', gesture: 'Montre tes muscles.' },
  solution: { name: 'Solution', gesture: 'Lève le doigt : une idée !' },
  outcome: { name: 'Résultat', gesture: 'Ouvre les mains : et voilà !' },
  feeling: { name: 'Émotion finale', gesture: 'Touche tes joues.' },
};

const en: Wording = {
  time: { name: 'Time', gesture: 'Tap your wrist.' },
  place: { name: 'Place', gesture: 'Make a roof with your hands.' },
  character: { name: 'Character', gesture: 'Wave hello.' },
  problem: { name: 'Problem', gesture: 'Put your hands on your head.' },
  reaction: { name: 'Reaction', gesture: 'Put your hand on your heart.' },
  goal: { name: 'Goal', gesture: 'Point far away.' },
  attempt: { name: 'Attempt', gesture: 'Show your muscles.' },
  solution: { name: 'Solution', gesture: 'Raise a finger: an idea!' },
  outcome: { name: 'Outcome', gesture: 'Open your hands: ta-da!' },
  feeling: { name: 'Final feeling', gesture: 'Touch your cheeks.' },
};

export const parts = localised({ fr, en });
