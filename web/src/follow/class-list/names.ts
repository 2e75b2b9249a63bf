// Finds the name in a cell, and the first name in it.

import { hasDate, withoutDates } from './births';
import { isFirstName } from './first-names';

/** Which words of a name are the first name, where nothing in it tells. */
export type Order = 'first' | 'last' | 'whole';

export interface Name {
  given: string;
  surname: string;
}

const BULLET = /^(\d{1,3}\s*[.)°–-]\s+|\d{1,3}[.)](?!\d)|\d{1,3} +(?=\p{L})|[^\p{L}\d(<]+)/u;
const ASIDE = /\(.*?\)|<.*?>|\[.*?\]|["«»“”*]|\b\d+ ?(ans?|years?( old)?|mois)\b/gi;
/** Sexes, levels, numbers and e-mail addresses. */
const NO_NAME =
  /^(fille|garcon|feminin|masculin|girl|boy|(fe)?male|t?ps|ms|gs|cp|oui|non|yes)$|[\d@#]|^\P{L}*$/u;
const ADDRESS =
  /\d,? ?(bis |ter )?(rue|av|avenue|bd|boulevard|place|chemin|allee|impasse|route|quai|etage)\b|^\d+ .* (street|st|road|rd|lane|avenue)\b|^(bat|batiment|app?t|appartement|etage|escalier|flat)\b\.? ?(\d+|[a-z]\b)|^\d{5} [a-z]/;
const PARTICLE = /^(de|du|des|le|la|van|von|de[rn]|del|d[ia]|dos|[ae]l|ma?c|sainte?|st|ould|ait)$/;
const MOST = { words: 7, characters: 200 };

export const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/’/g, "'").toLowerCase().trim();
export const wordsOf = (text: string): string[] => text.split(/[ ,]+/).filter(Boolean);
export const isAddress = (cell: string): boolean => ADDRESS.test(plain(cell.slice(0, MOST.characters)));
export const hasFirstName = (text: string): boolean => wordsOf(plain(text)).some(isFirstName);
export const withoutBullet = (cell: string): string =>
  cell.replace(BULLET, (bullet) => (/^\d/.test(bullet) && hasDate(cell.slice(0, 12)) ? bullet : ''));

/** As lists write surnames: ROUX, McCALL, d’ARC. */
const isCapitals = (word: string): boolean => /\p{Lu}{2}\P{Ll}*$/u.test(word);
/** What tells namesakes apart: the end of « Léa M. » or « Léa 2 ». */
const isMark = (word = ''): boolean => /^(\p{L}\.?|\p{L}{2,3}\.|\d)$/u.test(word);
export const isInCapitals = (text: string): boolean =>
  isCapitals(wordsOf(text).at(-1) ?? '') && !isMixed(text);

function inSmallLetters(text: string): string[] {
  const words = wordsOf(text);
  const isParticle = (word: string): boolean => PARTICLE.test(plain(word));
  const isOfSurname = (index: number): boolean =>
    isCapitals(words.slice(index).find((word) => !isParticle(word)) ?? '');
  return words.filter((word, index) => !isCapitals(word) && !isMark(word) && !isOfSurname(index));
}

/** Whether capitals set the surname apart. */
export const isMixed = (text: string): boolean =>
  wordsOf(text).some(isCapitals) && inSmallLetters(text).length > 0;

/** Whether it has several words, and nothing to show which is the first name. */
export const needsOrder = (text: string): boolean =>
  wordsOf(text).length > 1 && !isMixed(text) && !text.includes(',') && !isMark(wordsOf(text).at(-1));

/** Empty if the cell holds none. */
export function nameIn(cell: string): string {
  if (cell.length > MOST.characters) return '';
  if (isAddress(cell)) {
    const [before = ''] = cell.split(/\d/);
    return before !== cell && hasFirstName(before) ? nameIn(before) : '';
  }
  const words = withoutBullet(withoutDates(cell).replace(ASIDE, ' ').trim()).split(' ').filter(Boolean);
  const isKept = (word: string, index: number): boolean => {
    if (/^[FMG]$/i.test(word)) return index > 0 && !/\d/.test(cell);
    return !NO_NAME.test(plain(word)) || (index === 1 && words.length === 2 && /^\d$/.test(word));
  };
  const kept = words.filter(isKept);
  const name = kept.join(' ').replace(/[,;:!?…]+$/, '');
  if (kept.length > MOST.words || !/\p{L}/u.test(name) || /^[a-z]\.?$/i.test(name)) return '';
  // The dot of « Léa M. » is the name's, and that of « ROY Tom. » the sentence's.
  const last = kept.at(-1) ?? '';
  return kept.length > 1 && isMark(last) && !hasFirstName(last.slice(0, -1))
    ? name
    : name.replace(/\.+$/, '');
}

export function capitalised(name: string): string {
  if (/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)) return name;
  return name.toLowerCase().replace(/(^|[ '’-])\p{L}/gu, (start) => start.toUpperCase());
}

export function split(text: string, order: Order): Name {
  const [before = '', after] = text.split(/, ?/);
  const words = wordsOf(text);
  let given = words;
  if (after !== undefined && isMixed(before)) given = inSmallLetters(before);
  else if (after !== undefined)
    given = wordsOf(isInCapitals(after) && !isInCapitals(before) ? before : after);
  else if (isMixed(text)) given = inSmallLetters(text);
  else if (needsOrder(text) && order !== 'whole')
    given = order === 'first' ? words.slice(0, 1) : words.slice(-1);
  return { given: given.join(' '), surname: words.filter((word) => !given.includes(word)).join(' ') };
}
