import { counted, de, localised } from '../i18n/locale.svelte';
import { common } from '../i18n/messages';
import type {
  BuilderMode,
  BuilderPrompts,
  BuilderSetupError,
  BuilderShortage,
  BuilderVariant,
} from '../protocol';
import { whose } from './teams';

type Choice = [name: string, hint: string];

const shortFr = ({ category, have, need }: BuilderShortage): string =>
  `${common.kinds[category]} : il en reste ${have}, il en faut ${need}.`;
const shortEn = ({ category, have, need }: BuilderShortage): string =>
  `${common.kinds[category]}: ${have} left, ${need} needed.`;

const fr = {
  remove: (name: string) => `Retirer ${name}`,
  animals: {
    'cat-face': 'Chat',
    'dog-face': 'Chien',
    'rabbit-face': 'Lapin',
    fox: 'Renard',
    bear: 'Ours',
    panda: 'Panda',
    frog: 'Grenouille',
    lion: 'Lion',
    'pig-face': 'Cochon',
    'monkey-face': 'Singe',
    'cow-face': 'Vache',
    koala: 'Koala',
    'tiger-face': 'Tigre',
    unicorn: 'Licorne',
    chicken: 'Poule',
    owl: 'Hibou',
    penguin: 'Manchot',
    octopus: 'Pieuvre',
  } as Record<string, string>,
  whichGame: 'Quel jeu ?',
  modes: {
    draft: ['Carte après carte', 'On lance le dé, on choisit, on chipe.'],
    deal: ['Cartes surprises', 'On reçoit ses cartes, puis on échange.'],
  } as Record<BuilderMode, Choice>,
  variantsTitle: 'Variantes',
  variants: {
    all_boards: ['Jusqu’au dernier plateau', 'Pour les grands : un plateau plein est à l’abri.'],
    in_order: ['Dans l’ordre', 'De 1 à 5, sans chiper ni échanger.'],
    no_trading: ['Sans échange', 'On raconte tout de suite.'],
    common_card: ['Une carte commune', 'La même dans toutes les histoires.'],
    two_solutions: ['Deux solutions', 'La première rate, la seconde marche.'],
  } as Record<BuilderVariant, Choice>,
  about: (minutes: number) => `env. ${minutes} min`,
  lasts: (minutes: number, boards: number) =>
    `Environ ${minutes} min pour ${counted(boards, 'plateau', 'plateaux')}.`,
  firstStory: (minutes: number) =>
    minutes
      ? `La première histoire commence après ${minutes} min.`
      : 'La première histoire commence aussitôt.',
  rounds: 'Tours d’échange',
  promptsTitle: 'Aide pour raconter',
  promptLevels: { none: 'Aucune', questions: 'Questions', starters: 'Débuts de phrase' } as Record<
    BuilderPrompts,
    string
  >,
  start: 'Jouer !',
  confirm: 'Oui, continuer',
  cancel: 'Non',
  draftOf: (name: string): string => `Brouillon ${de(name)}`,
  obstacle(error: BuilderSetupError): string {
    switch (error.code) {
      case 'boards':
        return error.boards
          ? `Une table a ${error.max} plateaux au plus. Faites des équipes, ou ouvrez plusieurs tables.`
          : 'Ajoutez au moins un enfant.';
      case 'deck_too_small':
        return `Il manque des cartes. ${error.shortages.map(shortFr).join(' ')} Remettez des cartes dans le jeu, ou jouez avec moins de plateaux.`;
      case 'deck_too_large':
        return `Il y a ${error.cards} cartes, pour ${error.max} au plus.`;
      case 'rounds':
        return `Choisissez de 1 à ${error.max} tours d’échange.`;
      case 'parts':
        return 'Une histoire a 3 parties, ou de 5 à 9.';
      case 'variant_of_other_game':
      case 'variants_clash':
        return 'Ces variantes ne vont pas ensemble : décochez-en une.';
      case 'seat_twice':
      case 'first_not_seated':
        return 'Choisissez de nouveau qui commence.';
    }
  },
};

const en: typeof fr = {
  remove: (name) => `Remove ${name}`,
  animals: {
    'cat-face': 'Cat',
    'dog-face': 'Dog',
    'rabbit-face': 'Rabbit',
    fox: 'Fox',
    bear: 'Bear',
    panda: 'Panda',
    frog: 'Frog',
    lion: 'Lion',
    'pig-face': 'Pig',
    'monkey-face': 'Monkey',
    'cow-face': 'Cow',
    koala: 'Koala',
    'tiger-face': 'Tiger',
    unicorn: 'Unicorn',
    chicken: 'Hen',
    owl: 'Owl',
    penguin: 'Penguin',
    octopus: 'Octopus',
  },
  whichGame: 'Which game?',
  modes: {
    draft: ['Card by card', 'Roll the die, pick a card, or pinch one.'],
    deal: ['Surprise cards', 'Get your cards, then swap them.'],
  },
  variantsTitle: 'Variants',
  variants: {
    all_boards: ['To the last board', 'For older children: a full board is safe.'],
    in_order: ['In order', 'From 1 to 5, with no pinching or swapping.'],
    no_trading: ['No swapping', 'The stories start at once.'],
    common_card: ['A common card', 'The same one in every story.'],
    two_solutions: ['Two solutions', 'The first fails and the second works.'],
  },
  about: (minutes) => `about ${minutes} min`,
  lasts: (minutes, boards) => `About ${minutes} min for ${counted(boards, 'board')}.`,
  firstStory: (minutes) =>
    minutes ? `The first story starts after ${minutes} min.` : 'The first story starts at once.',
  rounds: 'Rounds of swapping',
  promptsTitle: 'Help with telling',
  promptLevels: { none: 'None', questions: 'Questions', starters: 'Sentence starters' },
  start: 'Play!',
  confirm: 'Yes, go ahead',
  cancel: 'No',
  draftOf: (name) => `${whose(name)} draft`,
  obstacle(error) {
    switch (error.code) {
      case 'boards':
        return error.boards
          ? `A table has ${error.max} boards at most. Make teams, or open several tables.`
          : 'Add at least one child.';
      case 'deck_too_small':
        return `There are too few cards. ${error.shortages.map(shortEn).join(' ')} Put some cards back, or play with fewer boards.`;
      case 'deck_too_large':
        return `There are ${error.cards} cards, and ${error.max} is the most.`;
      case 'rounds':
        return `Choose from 1 to ${error.max} rounds of swapping.`;
      case 'parts':
        return 'A story has 3 parts, or 5 to 9.';
      case 'variant_of_other_game':
      case 'variants_clash':
        return 'These variants do not go together: untick one.';
      case 'seat_twice':
      case 'first_not_seated':
        return 'Choose again who starts.';
    }
  },
};

export const kit = { fr, en };
export const t = localised(kit);
