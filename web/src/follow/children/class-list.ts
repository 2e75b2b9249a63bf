// Reads a class list as it is pasted from a spreadsheet, a school's software, a document or a message.

import type { Month } from '../../protocol';
import { findBirth, isMonthFirst, withoutDates } from './births';

/** Which words of a name are kept: the first name as guessed, the first or last word, or all. */
export type Keep = 'auto' | 'first' | 'last' | 'whole';

export interface Listed {
  name: string;
  born: Month | null;
}

/** One line's name, in the columns that it came in. */
interface Row {
  cells: string[];
  /** Its first name, where a heading says which column that is. */
  given?: string;
  born: Month | null;
}

const HEADINGS = {
  given: /^(prenoms?( \d| usuel| de l.*| eleve)?|first ?names?|given names?|forenames?|pseudo(nyme?)?s?)$/,
  family:
    /^(noms?( de famille| d'usage| de naissance| de l.*| eleve)?|last ?names?|surnames?|family names?)$/,
  whole:
    /^(eleves?|enfants?|noms?( et| &|,| -| \/)? ?prenoms?|prenoms?( et)? noms?|(full |student )?names?|students?|pupils?|child(ren)?)$/,
  born: /naissance$|^ne ?\(?e?\)? le|birth|^dob$|^ddn$|^born/,
};
const TITLE =
  /^((classe?|liste?|effectifs?|total|ecole|school|annee|year|groupe?|page|enseignante?|teacher)\b|(mme|mrs?|ms|m)\b\.? \S+$)|:$/;
const BULLET = /^\s*(\d{1,3}\s*[.)°–-]\s+|\d{1,3}[.)]|\d{1,3} +(?=\p{L})|[-–—•●◦▪*·☐]\s*)/u;
/** Sexes, levels, numbers and addresses. */
const NO_NAME = /^([fmg]|fille|garcon|feminin|masculin|girl|boy|(fe)?male|t?ps|ms|gs|cp)$|[\d@]|^\P{L}*$/u;

const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/’/g, "'").toLowerCase().trim();
const isCapitals = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);
const isInitial = (word: string): boolean => /^\p{L}\.?$|^\p{L}{2,3}\.$/u.test(word);
const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);

function cellsOf(line: string, separator: string | undefined): string[] {
  const cells = [''];
  let quoted = false;
  for (const character of line) {
    if (character === '"') quoted = !quoted;
    else if (character === separator && !quoted) cells.push('');
    else cells[cells.length - 1] += character;
  }
  return cells.map((cell) => cell.replace(/\s+/g, ' ').trim());
}

/** "Léa, Tom et Zoé" is three children, where "Dupont, Léa" among its like is one. */
function isRunOfNames(line: string, lines: string[]): boolean {
  const cells = line.split(/[\t;,]| et | and | & /).filter((cell) => cell.trim());
  if (cells.length < 2 || cells.some((cell) => NO_NAME.test(plain(cell)))) return false;
  if (cells.length === 2 && cells.filter((cell) => isCapitals(cell)).length === 1) return false;
  const commas = (text: string): number => text.split(',').length;
  const isTable = /[\t;]/.test(line) || lines.every((other) => commas(other) === commas(line));
  return lines.length === 1 || / (et|and|&) |,$/.test(line) || (!isTable && cells.length > 2);
}

function nameCells(cells: string[]): string[] {
  const cleaned = cells.map((cell) =>
    wordsOf(withoutDates(cell).replace(/\(.*?\)|<.*?>/g, ' '))
      .filter((word, index) => !NO_NAME.test(plain(word)) || (index > 0 && isInitial(word)))
      .join(' ')
      .replace(/(\p{L}{4})\.$/u, '$1'),
  );
  return cleaned.flatMap((cell) => cell.split(/, ?/)).filter(Boolean);
}

function rowsOf(text: string): Row[] {
  const all = text
    .normalize('NFC')
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .split(/[\r\n\v\u2028\u2029]+/)
    .filter((line) => line.trim());
  const monthFirst = isMonthFirst(text);
  const separatorOf = (line: string): string | undefined =>
    ['\t', ';', ','].find((one) => line.includes(one));
  const headingsOf = (line: string): string[] => cellsOf(line, separatorOf(line)).map(plain);
  const top = all.findIndex((line) =>
    headingsOf(line).some((cell) =>
      [HEADINGS.given, HEADINGS.family, HEADINGS.whole].some((one) => one.test(cell)),
    ),
  );
  const heading = all[top];
  const lines = all.slice(top + 1).filter((line) => line !== heading && !TITLE.test(plain(line)));
  if (heading !== undefined && separatorOf(heading)) {
    const [given = -1, family = -1, whole = -1, born = -1] = Object.values(HEADINGS).map((pattern) =>
      headingsOf(heading).findIndex(
        (cell) => pattern.test(cell) && (pattern !== HEADINGS.born || !/^(nom|lieu|commune|pays)/.test(cell)),
      ),
    );
    return lines.map((line) => {
      const cells = cellsOf(line, separatorOf(heading));
      return {
        cells: nameCells([cells[family] ?? cells[whole] ?? '', cells[given] ?? '']),
        given: nameCells([cells[given] ?? ''])[0],
        born: findBirth(cells[born] ?? '', monthFirst),
      };
    });
  }
  return lines.flatMap((whole) => {
    const line = whole
      .replace(BULLET, '')
      .replace(/^[^\t;,]*: +(?=.*,)/, '')
      .trimEnd();
    if (isRunOfNames(line, lines)) {
      return line.split(/[\t;,]| et | and | & /).map((name) => ({
        cells: nameCells([name.trim().replace(/\.$/, (dot) => (/ \p{L}\.$/u.test(name) ? dot : ''))]),
        born: null,
      }));
    }
    return [
      { cells: nameCells(cellsOf(line, separatorOf(line))).slice(0, 2), born: findBirth(line, monthFirst) },
    ];
  });
}

/** `hasSurnames` is about the whole list: among bare first names, "Marie Lou" is one too. */
function firstName({ cells, given }: Row, hasSurnames: boolean): string {
  const words = cells.flatMap(wordsOf);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const small = words.filter((word) => !isCapitals(word));
  if (given) return given;
  if (small.length > 0 && small.length < words.length) {
    return small.filter((word, index) => /^\p{Lu}/u.test(word) || index === small.length - 1).join(' ');
  }
  if (cells.length > 1) return cells[1] ?? '';
  if (!hasSurnames || isInitial(last)) return words.join(' ');
  return small.length === 0 ? last : first;
}

function capitalised(name: string): string {
  if (/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)) return name;
  return name.toLowerCase().replace(/(^|[ '’-])\p{L}/gu, (start) => start.toUpperCase());
}

export function readClassList(text: string, keep: Keep = 'auto'): Listed[] {
  const once = new Map(rowsOf(text).map((row) => [JSON.stringify(row), row]));
  const rows = [...once.values()].filter(({ cells }) => cells.length > 0);
  const long = rows.filter(({ cells }) => cells.flatMap(wordsOf).length > 1);
  const hasSurnames = rows.length > 1 && long.length > rows.length / 2;
  const named = rows.map((row) => {
    const words = row.cells.flatMap(wordsOf);
    const kept = {
      auto: firstName(row, hasSurnames),
      first: words[0],
      last: words.at(-1),
      whole: words.join(' '),
    }[keep];
    const rest = words.filter((word) => !wordsOf(kept ?? '').includes(word));
    return { name: capitalised(kept ?? ''), surname: capitalised(rest.join('')), born: row.born };
  });
  const keys = named.map(({ name }) => plain(name));
  return named.map((child, index) => {
    const alike = named.filter((_, other) => keys[other] === keys[index]);
    return {
      name: alike.length > 1 ? `${child.name} ${distinction(child, alike)}` : child.name,
      born: child.born,
    };
  });
}

/** Up to three letters of a surname, or else a number. */
function distinction<Child extends { surname: string }>(child: Child, alike: Child[]): string {
  const isOwn = (start: string): boolean =>
    alike.every((other) => other === child || !plain(other.surname).startsWith(plain(start)));
  const initial = [1, 2, 3].map((length) => child.surname.slice(0, length)).find(isOwn);
  return initial ? `${initial}.` : String(alike.indexOf(child) + 1);
}
