import { localised } from '../../i18n/locale.svelte';
import type { Medium, Reaction } from '../../protocol';

const fr = {
  media: {
    spoken: { name: 'À voix haute', how: 'Autour d’une table, ou en appel' },
    typed: { name: 'Par écrit', how: 'Le conte s’écrit sous les yeux de la table' },
  } satisfies Record<Medium, { name: string; how: string }>,
  glow: 'Faire briller les cartes mentionnées',
  glowHow: 'Seulement pour qui débute : l’hôte le coche dans les options de sa place.',
  page: 'Le conte',
  field: 'La suite du conte',
  begin: 'Il était une fois…',
  goOn: 'Écrivez la suite…',
  finishWord: (word: string): string => `Finissez « ${word} », ou tapez une espace`,
  writes: (name: string): string => `${name} écrit…`,
  waits: 'Le conte attend…',
  settled: 'Ces mots sont sur la page : on ne corrige que depuis la dernière phrase ou la dernière carte.',
  pointHow: 'Touchez un mot du conte, puis la carte qui lui répond.',
  playHow: 'Nommez une de vos cartes, puis jouez-la.',
  nextSentence: 'Une carte par phrase : jouez la prochaine dans une nouvelle phrase.',
  pointed: (words: string): string => `« ${words} » : quelle carte y répond ?`,
  unpoint: 'Ne plus désigner ces mots',
  putBack: 'Reposer la carte',
  mentioned: 'mentionnée',
  silence: 'La plume attend…',
  latest: 'Revenir à la fin',
  card: (label: string): string => `carte ${label}`,
  interruptCard: (label: string, name: string): string => `${name} interrompt avec ${label}`,
  reactions: { laugh: 'Rire', gasp: 'Frémir', applaud: 'Applaudir' } satisfies Record<Reaction, string>,
  reacts: { laugh: 'rit', gasp: 'frémit', applaud: 'applaudit' } satisfies Record<Reaction, string>,
  said: (name: string, words: string): string => `${name} : ${words}`,
  advice: (mentioned: boolean, sure: boolean): string =>
    sure
      ? `Pour l’arbitre, la carte ${mentioned ? 'est bien' : 'n’est pas'} mentionnée.`
      : `L’arbitre hésite : ${mentioned ? 'plutôt mentionnée' : 'plutôt pas mentionnée'}.`,
};

const en: typeof fr = {
  media: {
    spoken: { name: 'Aloud', how: 'Round a table, or on a call' },
    typed: { name: 'In writing', how: 'Everyone watches the tale being typed' },
  },
  glow: 'Light up cards that are mentioned',
  glowHow: 'Only for beginners: the host ticks that in a seat’s options.',
  page: 'The tale',
  field: 'What happens next',
  begin: 'Once upon a time…',
  goOn: 'Write what happens next…',
  finishWord: (word) => `Finish “${word}”, or type a space`,
  writes: (name) => `${name} is writing…`,
  waits: 'The tale is waiting…',
  settled: 'Those words are on the page: you can only mend back to the last sentence or card.',
  pointHow: 'Tap a word of the tale, then the card that answers it.',
  playHow: 'Mention one of your cards, then play it.',
  nextSentence: 'One card to a sentence: play the next in a new sentence.',
  pointed: (words) => `“${words}”: which card answers it?`,
  unpoint: 'Stop pointing at these words',
  putBack: 'Put the card back',
  mentioned: 'mentioned',
  silence: 'The quill is waiting…',
  latest: 'Back to the end',
  card: (label) => `card: ${label}`,
  interruptCard: (label, name) => `${name} interrupts with ${label}`,
  reactions: { laugh: 'Laugh', gasp: 'Gasp', applaud: 'Applaud' },
  reacts: { laugh: 'laughs', gasp: 'gasps', applaud: 'applauds' },
  said: (name, words) => `${name}: ${words}`,
  advice: (mentioned, sure) =>
    sure
      ? `The referee is sure that the card ${mentioned ? 'is' : 'is not'} mentioned.`
      : `The referee is unsure: probably ${mentioned ? '' : 'not '}mentioned.`,
};

export const t = localised({ fr, en });
