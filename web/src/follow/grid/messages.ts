import { localised } from '../../i18n/locale.svelte';

const fr = {
  open: 'Grille et bilans',
  openOf: (group: string) => `Grille et bilans : ${group}`,
  grid: 'Les parties du récit, enfant par enfant',
  how: 'Chaque case donne votre dernière observation, parmi les trois dernières histoires notées de l’enfant.',
  pupil: 'Enfant',
  notMarked: 'Non noté',
  alone: 'Sans aide',
  workshops: 'Qui regrouper, et pour quoi',
  workshopsHow:
    'Ce sont des suggestions : les enfants sont réunis autour d’une partie qu’ils ne donnent pas encore sans aide, en commençant par celles dont un récit ne peut se passer.',
  nothingMarked:
    'Notez les parties du récit pendant que les enfants racontent : des groupes seront proposés ici.',
  keep: 'Créer ce groupe',
  kept: 'Dans « Mes groupes »',
  workshop: (part: string) => `Atelier « ${part} »`,
  ready: (names: string) => `Sans aide pour tout ce qui a été noté : ${names}.`,
  unseen: (names: string) => `Reste à observer : ${names}.`,
  reports: 'Les bilans du groupe',
  reportsHow: 'Un seul PDF. Celui des parents a une page par enfant, à distribuer.',
  audiences: { parents: 'Bilans pour les parents', therapist: 'Bilans détaillés' },
};

const en: typeof fr = {
  open: 'Grid and reports',
  openOf: (group) => `Grid and reports: ${group}`,
  grid: 'Parts of the story, child by child',
  how: 'Each cell is your latest mark, from the child’s last three marked stories.',
  pupil: 'Child',
  notMarked: 'Not marked',
  alone: 'Alone',
  workshops: 'Whom to group, and for what',
  workshopsHow:
    'These are suggestions: children are gathered round a part that they do not yet give alone, starting with those that a story cannot do without.',
  nothingMarked: 'Mark the parts of the story while the children tell, and groups will be suggested here.',
  keep: 'Make this group',
  kept: 'In “My groups”',
  workshop: (part) => `Workshop: ${part}`,
  ready: (names) => `Alone for all that was marked: ${names}.`,
  unseen: (names) => `Still to be observed: ${names}.`,
  reports: 'The group’s reports',
  reportsHow: 'One PDF. The one for parents has a page for each child, to hand out.',
  audiences: { parents: 'Reports for parents', therapist: 'Detailed reports' },
};

export const t = localised({ fr, en });
