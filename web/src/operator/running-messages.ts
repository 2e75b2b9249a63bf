import { localised } from '../i18n/locale.svelte';

const fr = {
  running: 'Veillée est lancée sur cet ordinateur',
  phones:
    'Pour l’ouvrir sur un téléphone, une tablette ou une télévision du même Wi-Fi, scannez ce code ou tapez :',
  oneTable:
    'Au Conte, une seule personne ouvre la table. Les autres scannent ensuite le code qu’elle leur montre.',
  byName: 'Pour un favori, cette adresse-ci ne change jamais :',
  play: 'Jouer sur cet ordinateur',
  stop: 'Arrêter Veillée',
  stopHow:
    'Les téléphones seront déconnectés. Les histoires sont gardées, et une partie en cours reprendra où elle en était.',
  stopYes: 'Oui, arrêter',
  notStoppable: 'Veillée a été lancée par une commande : arrêtez-la au même endroit, avec Ctrl+C.',
  comeBack: 'Fermer cette page n’arrête rien. Pour la retrouver, double-cliquez de nouveau sur Veillée.',
  stopped: 'Veillée est arrêtée',
  startAgain: 'Tout est gardé. Pour reprendre, double-cliquez sur Veillée.',
};

const en: typeof fr = {
  running: 'Veillée is running on this computer',
  phones: 'To open it on a phone, tablet or television on the same Wi-Fi, scan this code or type:',
  oneTable: 'In Le Conte, only one person starts the table. The others then scan the code that it shows.',
  byName: 'For a bookmark, this address never changes:',
  play: 'Play on this computer',
  stop: 'Stop Veillée',
  stopHow: 'Phones will be disconnected. Stories are kept, and a game under way will go on where it was.',
  stopYes: 'Yes, stop',
  notStoppable: 'Veillée was started by a command: stop it there, with Ctrl+C.',
  comeBack: 'Closing this page stops nothing. To find it again, double-click Veillée once more.',
  stopped: 'Veillée has stopped',
  startAgain: 'Everything is kept. To go on, double-click Veillée.',
};

export const t = localised({ fr, en });
