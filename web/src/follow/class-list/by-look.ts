// The names on a line that has no headings above it.

import { hasDate } from './births';
import { ADULT, headingOf } from './headings';
import type { Line } from './lines';
import { hasFirstName, isInCapitals, isMixed, nameIn, withoutBullet, wordsOf } from './names';
import { type Part, type Row, title } from './row';
import { isTitle } from './titles';

const AND = / (?:et|and|&) /;
const BETWEEN = /[;,|]|\/(?!\d)| (?:et|and|&|[-–]) /;

/** The cells of « CP : Léa, Tom » without their label, if the line is of that kind. */
function afterLabel([first = '', ...others]: string[]): string[] | undefined {
  const colon = first.indexOf(':');
  if (colon < 0) return undefined;
  const [label, cells] = [first.slice(0, colon), [first.slice(colon + 1), ...others]];
  const { key } = headingOf(label);
  const names = cells.flatMap((cell) => cell.split(BETWEEN)).filter(nameIn);
  const isList = names.length > 1 || names.some(hasFirstName);
  return isList && !hasFirstName(label) && !ADULT.test(key) && !/ecole|school/.test(key) ? cells : undefined;
}

/** Without the group in a first cell such as « Table 2 », or the remark in « Léa : gauchère ». */
function bare([first = '', ...others]: string[]): string[] {
  const { role, key } = headingOf(withoutBullet(first));
  if (role === 'group' && key.includes(' ') && others.some(nameIn)) return ['', ...others];
  const [name = '', remark] = first.split(':');
  return remark && hasFirstName(name) && !isTitle(name) && !hasDate(remark)
    ? [name, ...others]
    : [first, ...others];
}

/** In a table, an « et » may be in any cell, such as that of the parents. */
function isSentence(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  const [, last] = filled.at(-1)?.split(AND) ?? [];
  return last !== undefined && filled.every((cell) => nameIn(cell) && !isInCapitals(cell));
}

/** "Léa, Tom, Zoé" is three children, where "Dupont, Léa" among its like may be one. */
function isRun(line: Line, parts: Part[], lines: Line[]): boolean {
  const inCapitals = parts.filter(({ text }) => isInCapitals(text)).length;
  if (inCapitals > 0 && inCapitals < parts.length) return false;
  const areKnown = parts.every(({ text }) => hasFirstName(text));
  if (lines.length === 1) return parts.length > 2 || areKnown;
  const widths = lines.map(({ cells }) => cells.length);
  return areKnown && Math.max(...widths) > 2 && widths.some((width) => width !== line.cells.length);
}

/** `lines` are all those of the list that are no title. */
export function byLook(line: Line, lines: Line[]): Row {
  const labelled = afterLabel(line.cells);
  const own = labelled ?? bare(line.cells);
  const [first = '', ...others] = own.filter(Boolean);
  const isSurname = wordsOf(first).length === 1 && others.some(hasFirstName);
  if (!labelled && !isSurname && isTitle(first)) return title(line);

  const isListed = labelled !== undefined || isSentence(own);
  const cells = isListed || others.length === 0 ? own.flatMap((cell) => cell.split(BETWEEN)) : own;
  const found = cells.map((cell, column) => ({ column, text: nameIn(cell), born: cell }));
  const parts = found.filter(({ text }) => text);
  const isData = ({ column, text, born }: Part): boolean =>
    hasDate(born) || (column > 0 && !text && /[\p{L}\d]/u.test(born));
  const hasData = found.some(isData);
  const isEachWhole = parts.every(({ text, born }) => hasDate(born) || (!hasData && isMixed(text)));
  if (parts.length > 1 && (isListed || isEachWhole || (!hasData && isRun(line, parts, lines)))) {
    return { line, parts, holds: 'each' };
  }
  const born = cells.find(hasDate) ?? '';
  return { line, parts: parts.map((part) => ({ ...part, born })), holds: hasData ? 'one' : undefined };
}
