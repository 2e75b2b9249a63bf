// What a list itself tells of how to read it. Where it does not tell enough, each gives `undefined`.

import { hasFirstName, isInCapitals, needsOrder, type Order, wordsOf } from './names';
import type { Part, Row } from './row';

/** The column of the first names, or a child in each. */
export type Columns = number | 'each';

/** A name is looked for among the first of them. */
const MOST_COLUMNS = 6;

const known = (texts: string[]): number => texts.filter(hasFirstName).length;

/** Those that at least half of these rows fill. */
export function columnsOf(rows: Row[]): number[] {
  const filled = new Map<number, number>();
  for (const { column } of rows.flatMap(({ parts }) => parts))
    filled.set(column, (filled.get(column) ?? 0) + 1);
  const usual = [...filled].filter(([, count]) => count * 2 >= rows.length).map(([column]) => column);
  return usual.sort((a, b) => a - b).slice(0, MOST_COLUMNS);
}

/** For rows of several names. A wrong guess would lose children, so it takes much. */
export function guessColumns(rows: Row[]): Columns | undefined {
  const parts = rows.flatMap((row) => row.parts);
  if (parts.some(({ surname }) => surname !== undefined)) return undefined;
  const columns = columnsOf(rows).map((column) => {
    const texts = parts.filter((part) => part.column === column).map(({ text }) => text);
    return { column, known: known(texts), isCapitals: texts.filter(isInCapitals).length * 2 > texts.length };
  });
  const [best, next] = [...columns].sort((a, b) => b.known - a.known);
  const small = columns.filter(({ isCapitals }) => !isCapitals);
  if (!best || !next) return undefined;
  // Capitals mark the surnames, unless those are plainly the first names.
  const areCapitalsGiven = best.known * 2 > rows.length && best.known > (small[0]?.known ?? 0);
  if (small.length === 1 && !areCapitalsGiven) return small[0]?.column;
  const isClear = rows.every(({ holds }) => holds === 'one')
    ? next.known * 2 < best.known
    : best.known >= 3 && next.known * 4 <= best.known;
  return isClear && best.known * 3 >= rows.length ? best.column : undefined;
}

/** Among bare first names, "Marie Lou" is one too. */
export function guessOrder(names: Part[]): Order | undefined {
  const open = names.filter(({ text, order }) => !order && needsOrder(text)).map(({ text }) => wordsOf(text));
  const long = names.filter(({ text }) => wordsOf(text).length > 1);
  if (open.length === 0 || names.length === 1 || long.length * 2 <= names.length) return 'whole';
  const [first, last] = [
    known(open.map((words) => words[0] ?? '')),
    known(open.map((words) => words.at(-1) ?? '')),
  ];
  const [most, least] = [Math.max(first, last), Math.min(first, last)];
  if (least * 2 >= most || most * 3 < open.length) return undefined;
  return first > last ? 'first' : 'last';
}
