import { localised } from '../../i18n/locale.svelte';

const fr = {
  voice: 'La voix',
  play: 'Écouter',
  pause: 'Pause',
  back: 'Reculer de 5 secondes',
  position: 'Position',
  positionIs: (at: string, length: string): string => `${at} sur ${length}`,
  keys: { play: 'écouter ou mettre en pause', back: 'reculer de 5 secondes', while: 'Même en tapant :' },
  cannotPlay: 'Ce navigateur n’a pas pu lire le son.',
  recordings: (count: number): string => (count > 0 ? `Les enregistrements (${count})` : 'Ajouter sa voix'),
  whole: 'Toute l’histoire',
  page: 'Pour',
  remove: 'Effacer',
  removeSure: 'Cet enregistrement sera effacé pour de bon, ici et dans les livres. Le texte reste.',
};

const en: typeof fr = {
  voice: 'The voice',
  play: 'Listen',
  pause: 'Pause',
  back: 'Back 5 seconds',
  position: 'Position',
  positionIs: (at, length) => `${at} of ${length}`,
  keys: { play: 'listen or pause', back: 'back 5 seconds', while: 'Even while typing:' },
  cannotPlay: 'This browser could not play the sound.',
  recordings: (count) => (count > 0 ? `Recordings (${count})` : 'Add their voice'),
  whole: 'The whole story',
  page: 'For',
  remove: 'Erase',
  removeSure: 'This recording will be erased for good, here and in books. The text stays.',
};

export const t = localised({ fr, en });

/** `1:05` */
export function clock(millis: number): string {
  const seconds = Math.round(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
