import { counted, localised } from '../i18n/locale.svelte';
import type { SoloChallenge, SoloGoal, SoloOutcome } from '../protocol';

type Wording = [title: string, aim: string, how: string];

const fr = {
  title: 'Défis en solo',
  daily: [
    'La main du jour',
    'Gagnez, en aussi peu de tours de parole que possible.',
    'Les mêmes cartes pour tout le monde, contre deux conteurs vifs. Une nouvelle main à minuit.',
  ] as Wording,
  playDaily: 'Jouer la main du jour',
  won: (turns: number) => `Gagnée en ${counted(turns, 'tour')} de parole`,
  streak: (days: number) => `${days} jours de suite`,
  learn: 'Apprendre',
  stretch: 'Aller plus loin',
  progress: (done: number, all: number) => `${counted(done, 'défi réussi', 'défis réussis')} sur ${all}`,
  isMet: 'réussi',
  free: 'Partie libre',
  challenges: {
    first_card: [
      'Il était une fois',
      'Jouez une carte.',
      'Écrivez une phrase qui nomme une de vos cartes, puis jouez-la.',
    ],
    three_cards: [
      'Jamais deux sans trois',
      'Jouez trois cartes.',
      'Une carte par phrase, et chacune doit compter dans l’histoire.',
    ],
    pass: [
      'À court d’idées',
      'Passez la parole.',
      'Commencez le conte, puis passez : vous piochez, et pouvez jeter une carte.',
    ],
    mention: [
      'Pas si vite !',
      'Interrompez un conteur qui nomme votre carte.',
      'Les conteurs reprennent vos idées : parlez d’une carte sans la jouer, puis passez.',
    ],
    family: [
      'Un air de famille',
      'Coupez la parole avec une carte Interruption.',
      'Passez. Dès qu’un conteur joue une carte, répondez par la vôtre de la même famille.',
    ],
    first_win: [
      'Et ils vécurent heureux',
      'Gagnez, avec trois cartes en main.',
      'Videz votre main en guidant le conte vers votre dénouement, puis jouez-le.',
    ],
    five_families: [
      'Les cinq familles',
      'Jouez une carte de chaque famille.',
      'Un personnage, un objet, un lieu, un aspect et un événement, dans le même conte.',
    ],
    long_sentences: [
      'Belle plume',
      'Jouez trois cartes dans des phrases de quinze mots ou plus.',
      'Brodez, mais gare aux mots qui nomment les cartes des autres.',
    ],
    one_breath: [
      'D’un seul souffle',
      'Gagnez sans jamais perdre la parole.',
      'Deux conteurs redoutables guettent : ne nommez que vos cartes.',
    ],
    other_words: [
      'Sans le dire',
      'Jouez trois cartes sans écrire leur nom.',
      'Un monarque pour un roi, une lame pour une épée : l’arbitre doit les reconnaître.',
    ],
    three_interrupts: [
      'Mot pour mot',
      'Interrompez trois fois dans le même conte.',
      'Par un mot ou par une famille. Tendez des perches aux conteurs.',
    ],
    masters: [
      'La grande veillée',
      'Gagnez contre trois conteurs redoutables.',
      'Une main entière, et rien ne leur échappe.',
    ],
  } as Record<SoloChallenge, Wording>,
  outcomes: {
    met: 'Défi réussi !',
    over: 'Ce sera pour le prochain conte.',
    floor_lost: 'Manqué : vous avez perdu la parole.',
    unnamed: 'Manqué : deux cartes jouées sans que le conte en parle.',
    undone: 'Manqué : un coup a été repris.',
  } satisfies Record<SoloOutcome, string>,
  next: 'Défi suivant',
  again: 'Réessayer',
  all: 'Tous les défis',
};

const en: typeof fr = {
  title: 'Solo challenges',
  daily: [
    'The hand of the day',
    'Win, in as few turns as you can.',
    'The same cards for everyone, against two lively tellers. A new hand comes at midnight.',
  ],
  playDaily: 'Play the hand of the day',
  won: (turns) => `Won in ${counted(turns, 'turn')}`,
  streak: (days) => `${days} days in a row`,
  learn: 'Learn',
  stretch: 'Go further',
  progress: (done, all) => `${done} of ${all} challenges met`,
  isMet: 'met',
  free: 'Free play',
  challenges: {
    first_card: [
      'Once upon a time',
      'Play a card.',
      'Write a sentence that names one of your cards, then tap the card.',
    ],
    three_cards: [
      'Three in a row',
      'Play three cards.',
      'One card to a sentence, and each must matter to the story.',
    ],
    pass: [
      'Out of ideas',
      'Pass the tale on.',
      'Begin the tale, then pass: you draw a card, and may throw one away.',
    ],
    mention: [
      'Not so fast!',
      'Interrupt a teller who names your card.',
      'Tellers take up your ideas: speak of a card without playing it, then pass.',
    ],
    family: [
      'A family likeness',
      'Cut in with an interrupt card.',
      'Pass. As soon as a teller plays a card, answer with yours of the same family.',
    ],
    first_win: [
      'Happily ever after',
      'Win, from a hand of three.',
      'Empty your hand while you steer the tale towards your ending, then play it.',
    ],
    five_families: [
      'The five families',
      'Play a card of each family.',
      'A character, an item, a place, an aspect and an event, in one tale.',
    ],
    long_sentences: [
      'A fine pen',
      'Play three cards in sentences of fifteen words or more.',
      'Embroider, but beware of words that name the others’ cards.',
    ],
    one_breath: [
      'In one breath',
      'Win without ever losing your turn.',
      'Two sharp tellers are listening: name your own cards and nothing else.',
    ],
    other_words: [
      'In other words',
      'Play three cards without writing their names.',
      'A monarch for a king, a blade for a sword: the referee must know them.',
    ],
    three_interrupts: [
      'Word for word',
      'Interrupt three times in one tale.',
      'By a word or by a family. Lay some bait for the tellers.',
    ],
    masters: ['The long evening', 'Win against three sharp tellers.', 'A whole hand, and they miss nothing.'],
  },
  outcomes: {
    met: 'Challenge met!',
    over: 'Next tale, perhaps.',
    floor_lost: 'Missed: you lost your turn.',
    unnamed: 'Missed: two cards were played that the tale did not name.',
    undone: 'Missed: a move was taken back.',
  },
  next: 'Next challenge',
  again: 'Try again',
  all: 'All the challenges',
};

export const t = localised({ fr, en });

export const wordingOf = (goal: SoloGoal): Wording =>
  goal.type === 'daily' ? t.daily : t.challenges[goal.challenge];
