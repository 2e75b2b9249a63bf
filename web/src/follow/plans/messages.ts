import { localised } from '../../i18n/locale.svelte';

const fr = {
  how: 'Quatre thèmes de six séances prêtes : on écoute une histoire, on la remet dans l’ordre, on la raconte avec de moins en moins d’aide, puis on invente la sienne.',
  theme: 'Thème',
  forWhom: 'Pour qui ?',
  unfollowed: 'D’autres enfants, sans suivi',
  notFiled: 'Les histoires iront dans leur livre, mais pas dans un suivi.',
  start: 'Commencer',
  startIt: (title: string) => `Commencer : ${title}`,
  sheet: 'Fiche',
  sheetOf: (title: string) => `Fiche à imprimer : ${title}`,
  adapt: 'Adapter',
  adaptIt: (title: string) => `Adapter : ${title}`,
  about: (story: string, level: number, minutes: number) => `« ${story} » · niveau ${level} · ${minutes} min`,
  last: 'Dernière séance',
  own: 'Préparées par vous',
};

const en: typeof fr = {
  how: 'Four themes of six ready-made lessons: hear a story, put it in order, retell it with less and less help, then invent your own.',
  theme: 'Theme',
  forWhom: 'For whom?',
  unfollowed: 'Other children, with no follow-up',
  notFiled: 'The stories will go into their book, but into no follow-up.',
  start: 'Start',
  startIt: (title) => `Start: ${title}`,
  sheet: 'Sheet',
  sheetOf: (title) => `Sheet to print: ${title}`,
  adapt: 'Adapt',
  adaptIt: (title) => `Adapt: ${title}`,
  about: (story, level, minutes) => `“${story}” · level ${level} · ${minutes} min`,
  last: 'Last lesson',
  own: 'Prepared by you',
};

export const t = localised({ fr, en });
