// Reads a class list as it comes from a spreadsheet, a school's software, a document or a message.

import type { Month } from '../../protocol';
import { type DateOrder, dateOrderOf, findBirth } from './births';
import { type Columns, columnsOf, guessColumns, guessOrder } from './guesses';
import { linesOf } from './lines';
import { capitalised, type Name, nameIn, type Order, plain, split } from './names';
import type { Part, Row } from './row';
import { rowsOf } from './rows';

export interface Answers {
  columns?: Columns;
  order?: Order;
  dates?: DateOrder;
}

/** Why a line gave no child. */
export type Reason = 'title' | 'no_name' | 'repeat';

/** A child, or a line that was left out with the name that it would have. */
export interface Entry extends Name {
  born: Month | null;
  line: number;
  /** Its line, to be shown. */
  source: string;
  leftOut?: Reason;
}

/** Ways to read a list that give different children. */
export interface Question {
  about: keyof Answers;
  options: { answer: Answers; children: Entry[] }[];
  /** The index of the adult's answer, or else of the one that the list itself points to. */
  chosen: number | undefined;
  /** Whether only the adult can tell. */
  isOpen: boolean;
}

export interface ClassList {
  /** Each line gives one at least. There are none until every question has its answer. */
  entries: Entry[];
  /** As far as the first that has no answer. */
  questions: Question[];
  /** The line of a quotation mark that is not closed, and may hide the children below it. */
  strayQuote?: number;
}

const isWide = ({ parts, holds }: Row): boolean => parts.length > 1 && holds !== 'each';

function childrenOn(row: Row, columns: Columns = 'each'): Part[] {
  if (!isWide(row) || columns === 'each') return row.parts;
  const chosen = row.parts.find(({ column }) => column === columns);
  if (!chosen || chosen.surname !== undefined) return chosen ? [chosen] : [];
  // Beside a surname, a comma parts two first names.
  return [{ ...chosen, text: chosen.text.split(',')[0] ?? '' }];
}

function entriesOf(rows: Row[], { columns, order = 'whole', dates = 'day_first' }: Answers): Entry[] {
  const seen = new Set<string>();
  return rows.flatMap((row): Entry[] => {
    const { cells, number: line } = row.line;
    const source = cells.filter(Boolean).join(' · ');
    const children = childrenOn(row, columns);
    if (children.length === 0) {
      const given = capitalised(split(cells.map(nameIn).find(Boolean) ?? '', order).given);
      return [{ given, surname: '', born: null, line, source, leftOut: row.isTitle ? 'title' : 'no_name' }];
    }
    const beside =
      children.length === 1 ? row.parts.find(({ column }) => column !== children[0]?.column) : undefined;
    const entries = children.map((part): Entry => {
      const { given, surname } =
        part.surname === undefined
          ? split(part.text, part.order ?? order)
          : { given: part.text, surname: part.surname };
      const born = findBirth(part.born, dates);
      return { given: capitalised(given), surname: surname || (beside?.text ?? ''), born, line, source };
    });
    // Two children may share a first name, but not a whole line with a surname in it.
    const isRepeat = seen.has(plain(source)) && entries.every(({ surname }) => surname);
    seen.add(plain(source));
    return isRepeat ? entries.map((entry) => ({ ...entry, leftOut: 'repeat' })) : entries;
  });
}

const namesOn = (rows: Row[], { columns }: Answers): Part[] =>
  rows.flatMap((row) => childrenOn(row, columns));

const likelyOrder = (rows: Row[], answers: Answers): Order | undefined =>
  guessOrder(namesOn(rows, answers).filter(({ surname }) => surname === undefined));

/** The children that these answers would give, to be shown with a question. */
function foreseen(rows: Row[], answers: Answers): Entry[] {
  const order = answers.order ?? likelyOrder(rows, answers);
  return entriesOf(rows, { ...answers, order }).filter(({ leftOut }) => !leftOut);
}

/** `usualDates` is taken where the dates could be read either way. Without it, that is asked. */
export function readClassList(text: string, answers: Answers = {}, usualDates?: DateOrder): ClassList {
  const lines = linesOf(text);
  const strayQuote = lines.find(({ hasStrayQuote }) => hasStrayQuote)?.number;
  if (strayQuote) return { entries: [], questions: [], strayQuote };
  const rows = rowsOf(lines);
  const questions: Question[] = [];
  const settled: Answers = {};

  /** Takes the adult's answer, or else the guess. Returns whether the reading can go on. */
  function settle<About extends keyof Answers>(
    about: About,
    values: Answers[About][],
    guess: Answers[About],
  ): boolean {
    const readings = values.map((value) => {
      const children = foreseen(rows, { ...settled, [about]: value });
      const outcome = JSON.stringify(children.map(({ given, born }) => [given, born]));
      return { value, answer: { [about]: value }, children, outcome };
    });
    const options = readings.filter((one) => one === readings.find(({ outcome }) => outcome === one.outcome));
    const wanted = values.includes(answers[about]) ? answers[about] : guess;
    const taken =
      readings.find(({ value }) => value === wanted) ?? (options.length === 1 ? options[0] : undefined);
    const chosen = taken && options.findIndex(({ outcome }) => outcome === taken.outcome);
    if (options.length > 1) questions.push({ about, options, chosen, isOpen: guess === undefined });
    settled[about] = taken?.value;
    return taken !== undefined;
  }

  const wide = rows.filter(isWide);
  const columns = guessColumns(wide);
  const shown = dateOrderOf(
    namesOn(rows, {}).map(({ born }) => born),
    text,
  );
  const isSettled =
    settle('columns', ['each', ...columnsOf(wide)], columns) &&
    settle('order', ['first', 'last', 'whole'], likelyOrder(rows, settled)) &&
    settle('dates', shown ? [shown] : ['day_first', 'month_first'], usualDates);
  return { entries: isSettled ? entriesOf(rows, settled) : [], questions };
}
