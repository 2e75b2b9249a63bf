// Finds the names on each line: under its headings if it has any, and else by their look.

import { byHeadings } from './by-headings';
import { byLook } from './by-look';
import { type Heading, headingsOf, namesChildren } from './headings';
import type { Line } from './lines';
import { hasFirstName, type Order } from './names';
import { type Row, title } from './row';
import { isTitle } from './titles';

const isTable = (headings: Heading[] = []): boolean => headings.filter(({ key }) => key).length > 1;

export function rowsOf(lines: Line[]): Row[] {
  const found = lines.map(({ cells }) => headingsOf(cells));
  const hasTable = found.some((headings) => isTable(headings));
  const listed = lines.filter(({ cells }, index) => !found[index] && !isTitle(cells.find(Boolean) ?? ''));
  let table: Heading[] | undefined;
  /** What the heading of a single column says of its names. */
  let order: Order | undefined;
  return lines.map((line, index): Row => {
    const headings = found[index];
    // Inside a table, it takes more than one word to start another.
    if (headings && (!table || headings.filter(({ role }) => role).length > 1)) {
      const heading = headings.find(namesChildren);
      if (isTable(headings)) table = headings;
      else order = heading?.role === 'given' ? 'whole' : heading?.order;
      return title(line);
    }
    if (table) return byHeadings(line, table);
    const row = byLook(line, listed);
    const isAboveTable = hasTable && !row.parts.some(({ text }) => hasFirstName(text));
    return isAboveTable ? title(line) : { ...row, parts: row.parts.map((part) => ({ ...part, order })) };
  });
}
