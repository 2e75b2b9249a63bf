import { localised } from '../../i18n/locale.svelte';

const fr = {
  title: 'Copie de l’étagère',
  none: 'Votre étagère n’a pas de copie. Un navigateur peut tout effacer, et en navigation privée il le fait à la fermeture.',
  behind: 'Il y a du nouveau depuis votre dernière copie.',
  erasedInFile: (file: string) => `Un enfant effacé est encore dans votre copie « ${file} ».`,
  erasedInDownloads:
    'Un enfant effacé est encore dans vos copies : faites-en une, puis supprimez les anciennes.',
  make: 'Faire une copie',
  update: 'Mettre la copie à jour',
  keep: 'Tenir une copie à jour',
  elsewhere: 'Choisir un autre fichier',
  unlock: 'Ouvrir le suivi pour la faire',
  later: 'Plus tard',
  sealedHow: 'La copie est chiffrée par la phrase secrète de l’étagère, que Veillée n’enregistre pas.',
  go: 'Copier',
  faults: {
    not_written:
      'La copie n’a pas pu être écrite. Le fichier a peut-être été déplacé, ou sa clé USB retirée.',
    damaged: 'Des données sont abîmées ici : votre copie, peut-être meilleure, n’a pas été remplacée.',
  },
  keptIn: (file: string, when: string) => `Copie tenue à jour dans « ${file} » : ${when}.`,
  downloaded: (when: string) => `Dernière copie : ${when}.`,
  persistent: 'Ce navigateur a promis de ne rien effacer de lui-même.',
  evictable: 'Ce navigateur peut effacer ces données s’il manque de place, ou après une longue absence.',
};

const en: typeof fr = {
  title: 'Copy of the shelf',
  none: 'Your shelf has no copy. A browser can clear everything, and in private browsing it does so on closing.',
  behind: 'There is new work since your last copy.',
  erasedInFile: (file) => `A deleted child is still in your copy “${file}”.`,
  erasedInDownloads: 'A deleted child is still in your copies: make a new one, then delete the old.',
  make: 'Make a copy',
  update: 'Update the copy',
  keep: 'Keep a copy up to date',
  elsewhere: 'Choose another file',
  unlock: 'Open the follow-up to make it',
  later: 'Later',
  sealedHow: 'The copy is encrypted with the shelf’s passphrase, which Veillée does not store.',
  go: 'Copy',
  faults: {
    not_written: 'The copy could not be written. The file may have been moved, or its USB stick taken out.',
    damaged: 'Some data is damaged here, so your copy, which may be better, was not replaced.',
  },
  keptIn: (file, when) => `Copy kept up to date in “${file}”: ${when}.`,
  downloaded: (when) => `Last copy: ${when}.`,
  persistent: 'This browser has promised to clear nothing by itself.',
  evictable: 'This browser may clear this data when it is short of room, or after a long absence.',
};

export const t = localised({ fr, en });
