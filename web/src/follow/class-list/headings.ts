// What a heading says of its column. It is known by the words in it, as no two programs write it alike.

import { isFirstName } from './first-names';
import { type Order, plain } from './names';

export type Role = 'given' | 'family' | 'whole' | 'born' | 'group' | 'other';

export interface Heading {
  role: Role | undefined;
  /** Its words, without case, accents, signs or hints in brackets. */
  key: string;
  /** Where the first name stands, under « Nom Prénom » and the like. */
  order?: Order;
}

const GIVEN = /\b(prenoms?|(first|given|fore|nick|christian|preferred) ?names?|pseudo(nyme)?s?|surnoms?)\b/;
const FAMILY = /\b(noms?|(last|sur|family) ?names?|patronyme)\b/;
const WHOLE =
  /^((les|the|full|complete?) )?(eleves?|enfants?|apprenants?|patients?|identite|names?|students?|pupils?|child(ren)?)( s)?( names?| complete)?$/;
const BORN = /naiss|^nee?s? (e )?(le|en)$|birth|^d ?o ?b$|^ddn$|^born|^anniv|^date$/;
/** In the heading of a name that is not the child's, or not their first. */
export const ADULT =
  /\b(responsables?|resp|representants?|parents?|meres?|peres?|tuteurs?|contact|enseignante?s?|professeure?s?|maitre(sse)?|direct(eur|rice)|atsem|aesh|guardians?|mother|father|teachers?)\b/;
const LATER = /\b(deuxieme|troisieme|seconde?|third|autres?|other|middle|[23](e|eme|nd|rd)?)\b/;
const OTHER =
  /\b(classe?|niveau|cycle|sexe?|genre|gender|grade|age|ecole|school|ville|commune|lieu|pays|departement|town|city|place|country|adresse|address|mail|email|courriel|tel|telephone|phone|utilisateur|user|identifiant|id|ine|regime|remarques?|observations?|notes?|commentaires?|comments?)\b/;
const GROUP =
  /^((groupe?|grp?|equipe|team|table|atelier|ilot|classe?|year)( .*)?|(les|the) .*|t?ps|ms|gs|(cp|ce ?[12]|cm ?[12])( .{1,2})?|filles|garcons|girls|boys|(lun|mar|mercre|jeu|vendre|same)di.*|(mon|tues|wednes|thurs|fri|satur)day.*|matin|apres midi|(rouge|bleu|vert|jaune|red|blue|green|yellow)e?s?)$/;
const LONGEST = 100;

function roleOf(key: string): Role | undefined {
  const [isGiven, isFamily] = [GIVEN.test(key), FAMILY.test(key)];
  if (ADULT.test(key) || /^liste?\b/.test(key)) return 'other';
  if (isGiven) return LATER.test(key) ? 'other' : isFamily ? 'whole' : 'given';
  if (WHOLE.test(key)) return 'whole';
  if (isFamily) return OTHER.test(key) || /\bgroupe?\b/.test(key) ? 'other' : 'family';
  if (BORN.test(key) && (/\bdate\b/.test(key) || !OTHER.test(key))) return 'born';
  if (GROUP.test(key)) return 'group';
  return OTHER.test(key) ? 'other' : undefined;
}

export function headingOf(cell: string): Heading {
  const spaced = cell.slice(0, LONGEST).replace(/(\p{Ll})(\p{Lu}|\d)/gu, '$1 $2');
  const key = plain(spaced)
    .replaceAll('(s)', 's')
    .replace(/\(.*?\)/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  const [given, family] = [key.search(GIVEN), key.search(FAMILY)];
  const order = given < 0 || family < 0 ? undefined : given < family ? 'first' : 'last';
  return { role: roleOf(key), key, order };
}

export const namesChildren = ({ role }: Heading): boolean =>
  role === 'given' || role === 'family' || role === 'whole';

/** A line's cells as headings, unless it is no heading: a child may be called Emma CHILD. */
export function headingsOf(cells: string[]): Heading[] | undefined {
  const headings = cells.map(headingOf);
  const filled = headings.filter(({ key }) => key);
  const isOfGroups = filled.length > 1 && filled.every(({ role }) => role === 'group');
  const isData = ({ key, role }: Heading): boolean =>
    role !== 'group' && (key.split(' ').some(isFirstName) || /^\d+ \d+ \d+$/.test(key));
  return isOfGroups || (filled.some(namesChildren) && !filled.some(isData)) ? headings : undefined;
}
