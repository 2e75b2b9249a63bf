// Cuts a list into lines and cells.

import Papa from 'papaparse';
import { headingsOf } from './headings';

export interface Line {
  /** As the field counts them, from 1. A quoted cell may run over several. */
  number: number;
  cells: string[];
  hasStrayQuote: boolean;
}

/** The least likely inside a cell come first. */
const SEPARATORS = ['\t', ';', '|', ','];

const count = (text: string, character: string): number => text.split(character).length - 1;

/** The parser takes a quote that follows a space for text, so it finds no fault in it. */
const isLeftOpen = (cell: string): boolean => cell.startsWith('"') && count(cell, '"') === 1;

function cut(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  let [start, number] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const typed = text.slice(start, meta.cursor);
      const cells = data.map((cell) => cell.replace(/\s+/g, ' ').trim());
      const hasStrayQuote = errors.length > 0 || cells.some(isLeftOpen);
      if (hasStrayQuote || cells.some(Boolean)) lines.push({ number, cells, hasStrayQuote });
      [start, number] = [meta.cursor, number + count(typed, '\n')];
    },
  });
  return lines;
}

/** The right separator reveals the most headings or, where there are none, leaves no quote open. */
function merit(lines: Line[]): number {
  const headings = lines.map(({ cells }) => headingsOf(cells)?.filter(({ role }) => role).length ?? 0);
  return 2 * Math.max(1, ...headings) + Number(!lines.some(({ hasStrayQuote }) => hasStrayQuote));
}

/** Those that are not empty. */
export function linesOf(pasted: string): Line[] {
  const text = pasted
    .normalize('NFC')
    .replace(/[\ufeff\u200b\u200e\u200f\u00ad]/g, '')
    .replace(/\r\n|[\r\v\u2028\u2029]/g, '\n');
  const used = SEPARATORS.filter((separator) => text.includes(separator));
  const cuts = (used.length > 0 ? used : ['\t']).map((separator) => cut(text, separator));
  return cuts.reduce((best, lines) => (merit(lines) > merit(best) ? lines : best));
}
