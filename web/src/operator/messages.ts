import { localised } from '../i18n/locale.svelte';

const fr = {
  title: 'Sauvegardes et objets perdus',
  backups: 'Sauvegardes',
  backupsHow: 'Veillée sauvegarde tout, chaque jour où elle sert et avant une mise à jour, dans le dossier',
  noBackup: 'Il n’y a pas encore de sauvegarde.',
  notBackedUp: 'La dernière sauvegarde n’a pas pu se faire.',
  damaged:
    'Une partie des données est abîmée. Remettez la dernière sauvegarde complète ou, pour garder le travail le plus récent, sauvegardez maintenant puis remettez cette copie : elle contient tout ce qui reste lisible.',
  occasions: {
    daily: 'Sauvegarde du jour',
    asked: 'À votre demande',
    before_upgrade: 'Avant une mise à jour',
    before_restore: 'Avant un retour en arrière',
    salvaged: 'Ce qui restait lisible',
  },
  numbered: (number: number) => `N° ${number}`,
  backUpNow: 'Sauvegarder maintenant',
  restore: 'Revenir à cette sauvegarde',
  restoreHow: (when: string) =>
    `Toutes les étagères et toutes les tables reviennent à ce qu’elles étaient le ${when}. L’état actuel est d’abord sauvegardé : vous pourrez y revenir. Les phrases secrètes ne changent pas, et les enfants effacés le restent.`,
  restoreYes: 'Oui, revenir en arrière',
  restored: (when: string) => `Tout est revenu à la sauvegarde du ${when}.`,
  shelves: 'Étagères',
  shelvesHow:
    'Une étagère sans nom se rend à l’appareil qui l’a perdue. Les autres s’ouvrent avec leur phrase secrète.',
  unnamed: 'Étagère sans nom',
  bySize: 'Les plus lourdes d’abord',
  handShelfBack: 'Rendre à un appareil',
  remove: 'Retirer',
  removeHow:
    'Elle ne s’ouvrira plus sur aucun appareil, et attendra 30 jours dans la corbeille de cette page.',
  removeYes: 'Oui, retirer',
  tables: 'Tables',
  tablesHow:
    'L’appareil qui menait une partie a tout oublié ? Un autre peut reprendre son rôle et ses places.',
  handRoleBack: { tale: 'Rendre le rôle d’hôte', builder: 'Rendre le rôle de l’adulte' },
  more: 'Voir la suite',
  scan: 'Scannez ce code avec l’appareil. Il sert une fois, pendant un quart d’heure.',
  qr: 'Code QR à scanner',
  orType: (page: string) => `Ou bien ouvrez-y ${page} et tapez :`,
  here: 'Reprendre sur cet ordinateur',
  back: 'Retrouver une étagère ou une table',
  backHow:
    'Rien n’est perdu. Sur l’ordinateur qui fait tourner Veillée, ouvrez « Mes histoires et mes cartes », puis « Sauvegardes et objets perdus » : vous y trouverez un code pour cet appareil.',
  ticket: 'Code',
  takeBack: 'Reprendre',
  namedBack: 'Une étagère qui a un nom se rouvre avec sa phrase secrète, sous « Ouvrir une étagère ».',
};

const en: typeof fr = {
  title: 'Backups and lost property',
  backups: 'Backups',
  backupsHow: 'Veillée backs everything up, on each day that it is used and before an upgrade, in the folder',
  noBackup: 'There is no backup yet.',
  notBackedUp: 'The last backup could not be taken.',
  damaged:
    'Some of the data is damaged. Go back to the last whole backup or, to keep the latest work, back up now and go back to that copy: it holds all that can still be read.',
  occasions: {
    daily: 'The day’s backup',
    asked: 'At your request',
    before_upgrade: 'Before an upgrade',
    before_restore: 'Before going back',
    salvaged: 'What could still be read',
  },
  numbered: (number) => `No. ${number}`,
  backUpNow: 'Back up now',
  restore: 'Go back to this backup',
  restoreHow: (when) =>
    `Every shelf and every table goes back to what it was on ${when}. The present state is backed up first, so you can return to it. Passphrases do not change, and erased children stay erased.`,
  restoreYes: 'Yes, go back',
  restored: (when) => `Everything is back to the backup of ${when}.`,
  shelves: 'Shelves',
  shelvesHow:
    'An unnamed shelf can be handed back to the device that lost it. The others open with their passphrase.',
  unnamed: 'Unnamed shelf',
  bySize: 'Largest first',
  handShelfBack: 'Hand back to a device',
  remove: 'Remove',
  removeHow: 'It will open on no device, and will wait for 30 days in this page’s bin.',
  removeYes: 'Yes, remove',
  tables: 'Tables',
  tablesHow:
    'Has the device that ran a game forgotten everything? Another can take over its role and its seats.',
  handRoleBack: { tale: 'Hand the host’s role back', builder: 'Hand the adult’s role back' },
  more: 'Show more',
  scan: 'Scan this with the device. It works once, for a quarter of an hour.',
  qr: 'The QR code to scan',
  orType: (page) => `Or open ${page} there, and type:`,
  here: 'Take it on this computer',
  back: 'Find a shelf or a table again',
  backHow:
    'Nothing is lost. On the computer that runs Veillée, open “My stories and cards”, then “Backups and lost property”. It will give you a code for this device.',
  ticket: 'Code',
  takeBack: 'Take it back',
  namedBack: 'A shelf that has a name opens with its passphrase, under “Open a shelf”.',
};

export const t = localised({ fr, en });
