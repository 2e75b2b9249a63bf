import { counted, localised } from '../../i18n/locale.svelte';

const fr = {
  tablets: 'Combien de tablettes ?',
  takeTurns: (groups: number, tablets: number, most: number) =>
    `Une table a ${most} plateaux au plus : ${groups} groupes se partageront ${counted(tablets, 'tablette')}, à tour de rôle.`,
  how: 'Faites glisser un enfant par sa poignée, ou touchez son prénom pour le déplacer ou noter son absence. Les groupes sont gardés.',
  split: 'Jouer à plusieurs tables',
  shuffle: 'Mélanger',
  shuffleSure: 'Les groupes actuels seront remplacés par des groupes tirés au sort.',
  group: (number: number) => `Groupe ${number}`,
  count: (pupils: number) => counted(pupils, 'enfant'),
  tooFull: (most: number) => `${most} enfants au plus : déplacez-en.`,
  moveTo: 'Changer de groupe',
  movedTo: (name: string, number: number) => `${name} est dans le groupe ${number}.`,
  away: 'pas là',
  markAway: 'N’est pas là aujourd’hui',
  markHere: 'Est là aujourd’hui',
  remove: 'Retirer de la classe',
  open: 'Ouvrir les tables',
  replace: 'Remplacer les tables ?',
  replaceSure:
    'Cette classe a déjà des tables. Si vous en ouvrez de nouvelles, chaque tablette devra scanner son nouveau code. Les histoires déjà racontées restent sur votre étagère.',
  replaceYes: 'Ouvrir de nouvelles tables',
  replaceNo: 'Revenir aux tables ouvertes',
};

const en: typeof fr = {
  tablets: 'How many tablets?',
  takeTurns: (groups, tablets, most) =>
    `A table has ${most} boards at most: ${groups} groups will take turns on ${counted(tablets, 'tablet')}.`,
  how: 'Drag a child by the handle, or tap their name to move them or mark them absent. The groups are kept.',
  split: 'Play at several tables',
  shuffle: 'Shuffle',
  shuffleSure: 'The present groups will give way to groups drawn by lot.',
  group: (number) => `Group ${number}`,
  count: (pupils) => counted(pupils, 'child', 'children'),
  tooFull: (most) => `${most} children at most: move some.`,
  moveTo: 'Move to',
  movedTo: (name, number) => `${name} is in group ${number}.`,
  away: 'absent',
  markAway: 'Absent today',
  markHere: 'Here today',
  remove: 'Remove from the class',
  open: 'Open the tables',
  replace: 'Replace the tables?',
  replaceSure:
    'This class has tables already. If you open new ones, each tablet will have to scan its new code. The stories told so far stay on your shelf.',
  replaceYes: 'Open new tables',
  replaceNo: 'Back to the open tables',
};

export const t = localised(
  { fr, en },
  {
    fr: {
      tablets: 'Combien de groupes ?',
      takeTurns: (groups, _, most) => `Une table a ${most} plateaux au plus : il faut ${groups} groupes.`,
      replaceSure: 'Cette classe a déjà des tables. Les histoires déjà racontées restent sur votre étagère.',
    },
    en: {
      tablets: 'How many groups?',
      takeTurns: (groups, _, most) => `A table has ${most} boards at most, so it takes ${groups} groups.`,
      replaceSure: 'This class has tables already. The stories told so far stay on your shelf.',
    },
  },
);
