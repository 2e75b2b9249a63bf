import { localised } from '../../i18n/locale.svelte';

const fr = {
  notSaved: (name: string | undefined): string => (name ? `Pas enregistré : ${name}` : 'Pas enregistré'),
  notAdded: (name: string | undefined): string =>
    name ? `Texte pas encore ajouté : ${name}` : 'Texte pas encore ajouté',
  add: 'Ajouter à son histoire',
  lessonNotSaved: 'Séance pas encore enregistrée',
  modelNotSaved: 'Histoire modèle pas encore enregistrée',
  lessonKept: 'Voici vos derniers changements, pas encore enregistrés.',
  giveUp: 'Abandonner mes changements',
  giveUpSure: 'Ce qui n’est pas enregistré sera perdu.',
  line: (what: string, how: string): string => `${what} : ${how}`,
  unmarked: 'sans observation',
  used: 'carte employée',
  unused: 'carte pas employée',
};

const en: typeof fr = {
  notSaved: (name) => (name ? `Not saved: ${name}` : 'Not saved'),
  notAdded: (name) => (name ? `Text not added yet: ${name}` : 'Text not added yet'),
  add: 'Add it to the story',
  lessonNotSaved: 'Lesson not saved yet',
  modelNotSaved: 'Model story not saved yet',
  lessonKept: 'Here are your last changes, not saved yet.',
  giveUp: 'Give up my changes',
  giveUpSure: 'What is not saved will be lost.',
  line: (what, how) => `${what}: ${how}`,
  unmarked: 'not marked',
  used: 'card used',
  unused: 'card not used',
};

export const t = localised({ fr, en });
