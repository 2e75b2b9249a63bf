import { localised } from '../i18n/locale.svelte';

const fr = {
  tale: 'Le Conte',
  talePitch: 'Un seul conte, et des cartes pour se couper la parole. De 2 à 12 personnes.',
  open: 'Ouvrir une table',
  openAsScreen: 'Faire de cet écran la table',
  builder: 'La Fabrique',
  builderPitch: 'Cinq images, et chaque enfant invente son histoire. Une tablette suffit, sans savoir lire.',
  playWithChildren: 'Jouer avec des enfants',
  myClass: 'Ma classe',
  followUp: 'Suivi des enfants',
  soloPitch: 'Apprenez Le Conte en jouant avec les conteurs de l’ordinateur.',
  playSolo: 'Jouer en solo',
  strength: 'Force des conteurs',
  challenges: 'Défis',
  company: 'Nombre de conteurs',
  tellers: (count: number): string => (count === 1 ? '1 conteur' : `${count} conteurs`),
  penName: 'Plume',
  cards: 'Jouer cartes en main',
  cardsPitch: 'Une main sur chaque téléphone',
  shelf: 'Mes histoires et mes cartes',
  invited: 'On vous attend ?',
  code: 'Code de la table',
  join: 'Rejoindre',
  resume: (code: string): string => `Retourner à la table ${code}`,
  print: 'Imprimer les jeux',
  restore: 'Reprendre une copie',
};

const en: typeof fr = {
  tale: 'Le Conte',
  talePitch: 'One fairy tale, and cards to steal it from each other. For 2 to 12 people.',
  open: 'Start a table',
  openAsScreen: 'Use this screen as the table',
  builder: 'La Fabrique',
  builderPitch: 'Five pictures, and each child makes up a story. One tablet is enough, and no reading.',
  playWithChildren: 'Play with children',
  myClass: 'My class',
  followUp: 'Children’s follow-up',
  soloPitch: 'Learn Le Conte by playing it with computer tellers.',
  playSolo: 'Play solo',
  strength: 'Strength of the tellers',
  challenges: 'Challenges',
  company: 'Number of tellers',
  tellers: (count) => (count === 1 ? '1 teller' : `${count} tellers`),
  penName: 'Quill',
  cards: 'Play with cards only',
  cardsPitch: 'A hand on each phone',
  shelf: 'My stories and cards',
  invited: 'Been invited?',
  code: 'Table code',
  join: 'Join',
  resume: (code) => `Back to table ${code}`,
  print: 'Print the games',
  restore: 'Take a copy back',
};

export const t = localised(
  { fr, en },
  {
    fr: {
      talePitch: 'Un seul conte, et des cartes pour se couper la parole. On se passe cet appareil.',
    },
    en: {
      talePitch: 'One fairy tale, and cards to steal it from each other. Pass this device round.',
    },
  },
);
