import { de, localised } from '../../i18n/locale.svelte';

const fr = {
  listen: 'Écouter le conte',
  listenHow:
    'Des sous-titres, et le texte dans le livre. Les voix ne vont qu’à l’ordinateur qui héberge la partie, sans y être gardées.',
  open: 'Ouvrir mon micro',
  close: 'Couper mon micro',
  consent:
    'Le son de cet appareil ira à l’ordinateur qui héberge la partie, sans y être gardé. Toute la table verra que le micro est ouvert, et lira le texte.',
  purposes: {
    own: { name: 'Quand je raconte', how: 'Le son ne part que pendant votre tour.' },
    table: {
      name: 'Pour toute la table',
      how: 'Posez cet appareil au milieu, si tout le monde est d’accord.',
    },
  },
  tableMicrophone: 'Micro de la table',
  microphoneOf: (names: string): string => `Micro ${de(names)}`,
  live: (microphone: string): string => `${microphone} ouvert`,
  failed: (microphone: string): string => `${microphone} : aucun son, donc pas de chrono.`,
  yoursWaits: 'Votre micro attend le récit.',
  waits: (microphone: string): string => `${microphone} en attente du récit`,
  none: 'Aucun micro ouvert.',
  behind: 'Les sous-titres ont du retard.',
  onceDealtIn: 'Les sous-titres et le micro viendront avec vos cartes.',
  onceAdmitted: (screen: string): string => `${screen} : pour les sous-titres, l’hôte doit l’accepter.`,
  lastWords: 'Les derniers mots s’écrivent…',
  silence: 'Silence…',
  captions: 'Sous-titres',
  byMachine: 'Une machine a écrit ce texte en vous écoutant : il se corrige dans le livre.',
  advice: (mentioned: boolean): string =>
    mentioned
      ? 'L’arbitre trouve la carte dans les sous-titres. À vous de trancher.'
      : 'L’arbitre ne la trouve pas dans les sous-titres, qui peuvent se tromper.',
};

const en: typeof fr = {
  listen: 'Listen to the tale',
  listenHow:
    'Captions, and the words in the book. Voices go only to the computer that hosts the game, and are not kept.',
  open: 'Open my microphone',
  close: 'Close my microphone',
  consent:
    'This device’s sound will go to the computer that hosts the game, and will not be kept. The whole table will see that the microphone is open, and read the text.',
  purposes: {
    own: { name: 'When I am telling', how: 'Sound is sent only during your turn.' },
    table: { name: 'For the whole table', how: 'Put this device in the middle, if everyone agrees.' },
  },
  tableMicrophone: 'The table’s microphone',
  microphoneOf: (names) => `${names}’s microphone`,
  live: (microphone) => `${microphone} is on`,
  failed: (microphone) => `${microphone}: no sound, so no clock.`,
  yoursWaits: 'Your microphone is waiting for the tale.',
  waits: (microphone) => `${microphone} is waiting for the tale`,
  none: 'No microphone is open.',
  behind: 'The captions are running late.',
  onceDealtIn: 'Captions and the microphone will come with your cards.',
  onceAdmitted: (screen) => `${screen}: for captions, the host has to allow it.`,
  lastWords: 'The last words are being written…',
  silence: 'Silence…',
  captions: 'Captions',
  byMachine: 'A machine wrote this as it listened: you can correct it in the book.',
  advice: (mentioned) =>
    mentioned
      ? 'The referee finds the card in the captions. The table decides.'
      : 'The referee does not find it in the captions, which may be wrong.',
};

export const t = localised({ fr, en });
