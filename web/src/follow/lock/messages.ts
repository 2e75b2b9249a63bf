import { localised } from '../../i18n/locale.svelte';

const fr = {
  locked: 'Le suivi est verrouillé',
  byCode: 'Cette page est pour les adultes. Tapez votre code.',
  byPassphrase: 'Cette page est pour les adultes. La phrase secrète de l’étagère la rouvre.',
  unlock: 'Déverrouiller',
  wrongPassphrase: 'Ce n’est pas la phrase secrète de cette étagère.',
  code: 'Code à quatre chiffres',
  forgotten: 'Code oublié',
  chooseTitle: 'Votre code',
  change: 'Changer le code',
  chooseWhy: 'Pendant une partie, le suivi se verrouille. Ce code le rouvre, sur tous vos appareils.',
  choose: 'Choisissez quatre chiffres',
  again: 'Tapez-les encore une fois',
  differed: 'Les deux codes ne sont pas les mêmes. Recommencez.',
  eraseDigit: 'Effacer le dernier chiffre',
  digitsTyped: (typed: number, all: number) => `${typed} sur ${all}`,
};

const en: typeof fr = {
  locked: 'The follow-up is locked',
  byCode: 'This page is for adults. Type your code.',
  byPassphrase: 'This page is for adults. The shelf’s passphrase opens it again.',
  unlock: 'Unlock',
  wrongPassphrase: 'That is not this shelf’s passphrase.',
  code: 'Four-digit code',
  forgotten: 'Forgotten code',
  chooseTitle: 'Your code',
  change: 'Change the code',
  chooseWhy: 'The follow-up locks during a game. This code opens it again, on all your devices.',
  choose: 'Choose four digits',
  again: 'Type them once more',
  differed: 'The two codes are not the same. Start again.',
  eraseDigit: 'Erase the last digit',
  digitsTyped: (typed, all) => `${typed} of ${all}`,
};

export const t = localised(
  { fr, en },
  {
    fr: {
      chooseWhy: 'Pendant une partie, le suivi se verrouille. Ce code le rouvre.',
    },
    en: {
      chooseWhy: 'The follow-up locks during a game. This code opens it again.',
    },
  },
);
