// The names on a line that has headings above it.

import { dateOfNumber } from './births';
import { type Heading, namesChildren, type Role } from './headings';
import type { Line } from './lines';
import { isAddress, isMixed, nameIn, needsOrder, wordsOf } from './names';
import { type Part, type Row, title } from './row';
import { isAdult, isTitle } from './titles';

/** A comma parts two first names. Under « Prénoms », so does a space. */
function firstOf(names: string, { key }: Heading): string {
  const isPlural = /(noms|names)\b/.test(key);
  return (isPlural && needsOrder(names) ? wordsOf(names) : names.split(','))[0] ?? '';
}

export function byHeadings(line: Line, headings: Heading[]): Row {
  const cell = (column = -1): string => line.cells[column] ?? '';
  const columns = (...roles: (Role | undefined)[]): number[] =>
    headings.flatMap(({ role }, column) => (roles.includes(role) ? [column] : []));
  const part = (column: number, nth = 0): Part => ({
    column,
    text: isAdult(cell(column)) ? '' : nameIn(cell(column)),
    born: dateOfNumber(cell(columns('born')[nth])),
    order: headings[column]?.order,
  });
  const row = (parts: Part[], holds?: Row['holds']): Row => ({
    line,
    holds,
    parts: parts.filter(({ text }) => text),
  });

  const [first = '', ...others] = line.cells.filter(Boolean);
  if ((others.length === 0 || first.endsWith(':')) && isTitle(first)) return title(line);
  // The rest of the line above, whose address has a line break and no quotes.
  if (isAddress(cell(0)) && line.cells.length < headings.length) return row([]);
  if (!headings.some(namesChildren))
    return row(
      line.cells.map((_, column) => part(column)),
      'each',
    );

  const given = headings.find(({ role }) => role === 'given');
  if (given) {
    // The same heading twice is two lists side by side, or a child and a parent.
    const alike = columns('given').filter((column) => headings[column]?.key === given.key);
    const child = (column: number, nth: number): Part => {
      const found = part(column, nth);
      return { ...found, text: firstOf(found.text, given), surname: cell(columns('family')[nth]) };
    };
    return row(alike.map(child));
  }
  const named = columns('whole', 'family').map((column) => part(column));
  const whole =
    named.find(({ text }) => isMixed(text)) ?? (columns('family').length === 0 ? named[0] : undefined);
  // The first names may be under a heading that is not known.
  return row(whole ? [whole] : [...named, ...columns(undefined).map((column) => part(column))], 'one');
}
