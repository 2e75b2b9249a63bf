import { localised } from '../../i18n/locale.svelte';

const fr = {
  line: 'Ton histoire',
  empty: 'Les images que tu choisis viennent ici.',
  read: 'Écouter',
  erase: 'Effacer',
  done: 'J’ai fini',
  back: 'Retour',
  cards: 'Tes cartes',
  groups: 'Sortes de mots',
};

const en: typeof fr = {
  line: 'Your story',
  empty: 'The pictures that you choose come here.',
  read: 'Listen',
  erase: 'Erase',
  done: 'I’m done',
  back: 'Back',
  cards: 'Your cards',
  groups: 'Kinds of words',
};

export const t = localised({ fr, en });
