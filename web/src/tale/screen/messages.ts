import { localised } from '../../i18n/locale.svelte';

const fr = {
  onStage: 'En scène',
  join: 'Pour nous rejoindre',
  allowSound: 'Activer le son',
  endings: 'Les dénouements',
  toEndings: 'Voir les dénouements',
  replay: 'Revoir le conte',
};

const en: typeof fr = {
  onStage: 'On stage',
  join: 'To join us',
  allowSound: 'Turn the sound on',
  endings: 'The endings',
  toEndings: 'Show the endings',
  replay: 'Replay the tale',
};

export const t = localised({ fr, en });
