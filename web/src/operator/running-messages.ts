import { localised } from '../i18n/locale.svelte';

const fr = {
  running: 'Veillée est lancée sur cet ordinateur',
  phones: 'Avec chaque téléphone, sur le même Wi-Fi, scannez ce code ou tapez :',
  byName: 'Pour un favori, cette adresse-ci ne change jamais :',
  onlyHere:
    'Les téléphones ne peuvent pas encore venir. Connectez cet ordinateur au Wi-Fi, même sans internet.',
  play: 'Jouer sur cet ordinateur',
  stop: 'Arrêter Veillée',
  stopHow: 'Les téléphones seront déconnectés. Les parties et les histoires sont gardées.',
  stopYes: 'Oui, arrêter',
  notStoppable: 'Veillée a été lancée par une commande : arrêtez-la au même endroit, avec Ctrl+C.',
  comeBack: 'Fermer cette page n’arrête rien. Pour la retrouver, double-cliquez de nouveau sur Veillée.',
  stopped: 'Veillée est arrêtée',
  startAgain: 'Tout est gardé. Pour reprendre, double-cliquez sur Veillée.',
};

const en: typeof fr = {
  running: 'Veillée is running on this computer',
  phones: 'On each phone, on the same Wi-Fi, scan this code or type:',
  byName: 'For a bookmark, this address never changes:',
  onlyHere: 'Phones cannot join yet. Connect this computer to the Wi-Fi, even one with no internet.',
  play: 'Play on this computer',
  stop: 'Stop Veillée',
  stopHow: 'Phones will be disconnected. Games and stories are kept.',
  stopYes: 'Yes, stop',
  notStoppable: 'Veillée was started by a command: stop it there, with Ctrl+C.',
  comeBack: 'Closing this page stops nothing. To find it again, double-click Veillée once more.',
  stopped: 'Veillée has stopped',
  startAgain: 'Everything is kept. To go on, double-click Veillée.',
};

export const t = localised({ fr, en });
