import { localised } from '../i18n/locale.svelte';

const fr = {
  ours: 'Veillée, ses cartes et ses dénouements sont sous licence MIT. Nos images assemblent et recolorent les dessins que voici.',
  packages: 'Licences des logiciels inclus',
  rust: 'Licences de la bibliothèque de Rust',
  kinds: { pictures: 'Images', font: 'Police', words: 'Mots', speech: 'Écoute', voice: 'Voix' },
};

const en: typeof fr = {
  ours: 'Veillée, its cards and its endings are under the MIT licence. Our pictures combine and recolour the drawings below.',
  packages: 'Licences of the software inside',
  rust: 'Licences of Rust’s library',
  kinds: { pictures: 'Pictures', font: 'Font', words: 'Words', speech: 'Listening', voice: 'Voice' },
};

export const t = localised({ fr, en });
