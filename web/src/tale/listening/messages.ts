import { counted, de, localised } from '../../i18n/locale.svelte';

const fr = {
  listen: 'Écouter le conte',
  listenHow:
    'Pour garder vos voix dans le livre, ou avoir des sous-titres. Le son ne va qu’à l’ordinateur qui héberge la partie.',
  record: 'Enregistrer le conte',
  recordHow: 'Le livre se lira tout seul, avec vos voix. Le son reste sur cet appareil.',
  keepVoices: 'Garder les voix dans le livre',
  keepVoicesHow: 'Sinon, seul le texte des sous-titres est gardé.',
  startRecording: 'Enregistrer',
  stopRecording: 'Arrêter l’enregistrement',
  recordingConsent:
    'Le récit sera gardé dans le livre de la table, page par page, jusqu’à la fin de ce conte. Tous les écrans le montreront, et chaque personne pourra retirer sa voix.',
  records: (microphone: string): string => `${microphone} : on enregistre`,
  nothingRecorded: 'Aucun micro n’enregistre.',
  recordingWaits: 'L’enregistrement attend le récit.',
  notRecorded: (name: string): string => `La voix ${de(name)} n’est pas enregistrée.`,
  hearsNothing: 'Ce micro n’entend rien. Est-il coupé, ou trop loin ?',
  minutesLeft: (count: number): string => `Ce conte peut encore garder ${counted(count, 'minute')} de voix.`,
  full: 'Ce conte a ses 60 minutes de voix. Elles sont gardées, mais la suite n’est pas enregistrée.',
  choiceChanged: 'L’hôte a changé le réglage de l’enregistrement : le micro est coupé.',
  myVoice: 'Ma voix',
  takeOut: 'Retirer ma voix',
  voiceIsOut: 'Ma voix n’est pas gardée',
  takeOutHow:
    'Une voix retirée est effacée de ce conte pour de bon, dans tous les livres, et n’est plus enregistrée à cette table. Les cartes et le texte restent.',
  takeOutOf: (name: string): string => `Retirer la voix ${de(name)}`,
  keepAgain: (name: string): string => `Enregistrer de nouveau ${name}`,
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
  onceAdmitted: (screen: string): string =>
    `${screen} : pour le micro ou les sous-titres, l’hôte doit l’accepter.`,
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
    'To keep your voices in the book, or to have captions. Sound goes only to the computer that hosts the game.',
  record: 'Record the tale',
  recordHow: 'The book will read itself aloud, in your voices. The sound stays on this device.',
  keepVoices: 'Keep the voices in the book',
  keepVoicesHow: 'Otherwise only the text of the captions is kept.',
  startRecording: 'Record',
  stopRecording: 'Stop recording',
  recordingConsent:
    'The telling will be kept in the table’s book, page by page, until this tale ends. Every screen will show it, and anyone can take their own voice out.',
  records: (microphone) => `${microphone} is recording`,
  nothingRecorded: 'No microphone is recording.',
  recordingWaits: 'The recording is waiting for the tale.',
  notRecorded: (name) => `${name}’s voice is not being recorded.`,
  hearsNothing: 'This microphone hears nothing. Is it muted, or too far away?',
  minutesLeft: (count) => `This tale has room for ${counted(count, 'more minute')} of voice.`,
  full: 'This tale has its 60 minutes of voice. They are kept, but the rest is not being recorded.',
  choiceChanged: 'The host has changed the recording setting: the microphone is off.',
  myVoice: 'My voice',
  takeOut: 'Take my voice out',
  voiceIsOut: 'My voice is not kept',
  takeOutHow:
    'A voice that is taken out is erased from this tale for good, in every book, and is no longer recorded at this table. The cards and the text stay.',
  takeOutOf: (name) => `Take ${name}’s voice out`,
  keepAgain: (name) => `Record ${name} again`,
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
  onceAdmitted: (screen) => `${screen}: for the microphone and captions, the host has to allow it.`,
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
