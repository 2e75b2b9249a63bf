// Dates of birth in a list. Only their month is kept.

import type { Month } from '../../protocol';

export type DateOrder = 'day_first' | 'month_first';

/** Whole words, since Marie and Julie start like two of them. */
const MONTHS = [
  'janv?|janvier|january',
  'f[eé][vb]r?|f[eé]vrier|february',
  'mars?|march',
  'a[vp]r|a[vp]ril',
  'ma[iy]',
  'jui?n|june',
  'jui?l|juillet|july',
  'ao[uû]t|aug|august',
  'sept?|septembre|september',
  'oct|octobre|october',
  'nov|novembre|november',
  'd[eé]c|d[eé]cembre|december',
];
const ISO = /\b(\d{4})[-/.](\d{1,2})(?:[-/.]\d{1,2}(?:T[\d:.]+Z?)?)?\b/;
const DIGITS = /\b(?:(\d{1,2})[-/.])?(\d{1,2})[-/.](\d{4}|\d{2})\b/;
const WORDS = new RegExp(
  `(?:\\b\\d{1,2}(?:er|st|nd|rd|th)?[ -]|^|\\s)(${MONTHS.join('|')})\\.?[ -](?:\\d{1,2}(?:st|nd|rd|th)?,? )?(\\d{4}|\\d\\d$)\\b`,
  'iu',
);
const BORN_ON = /(^|\s)(née?|né\(e\)|born)( (le|en|on|in))?(?=\s|$)/giu;

/** Spreadsheets count days from 30 December 1899. */
const SERIAL = { ofEpoch: 25_569, millis: 86_400_000 };

/** What these dates, or a hint in the list's headings, show of their order. */
export function dateOrderOf(dates: string[], list: string): DateOrder | undefined {
  const parts = dates.filter((date) => !ISO.test(date)).map((date) => DIGITS.exec(date) ?? []);
  if (parts.some(([, first]) => Number(first) > 12) || /\b(jj|dd)\Wmm\b/i.test(list)) return 'day_first';
  const isMonthFirst = parts.some(([, first, second]) => first && Number(second) > 12);
  return isMonthFirst || /\bmm\W(jj|dd)\W[ay]/i.test(list) ? 'month_first' : undefined;
}

/** In a column of dates, `43237` and `20180517` are dates too. */
export function dateOfNumber(cell: string): string {
  if (!/^\d{5}([.,]\d+)?$/.test(cell)) return cell.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  return new Date((parseInt(cell) - SERIAL.ofEpoch) * SERIAL.millis).toISOString();
}

export const hasDate = (text: string): boolean => [ISO, DIGITS, WORDS].some((pattern) => pattern.test(text));

function month(year: string | undefined, number: string | number | undefined): Month | null {
  const born = { year: Number(year) + (year?.length === 2 ? 2000 : 0), month: Number(number) };
  const isPast = new Date(born.year, born.month - 1).getTime() <= Date.now();
  return born.month >= 1 && born.month <= 12 && born.year >= 1900 && isPast ? born : null;
}

export function findBirth(text: string, order: DateOrder): Month | null {
  const [iso, digits, words] = [ISO.exec(text), DIGITS.exec(text), WORDS.exec(text)];
  if (iso) return month(iso[1], iso[2]);
  if (digits) return month(digits[3], order === 'month_first' ? (digits[1] ?? digits[2]) : digits[2]);
  if (!words) return null;
  return month(
    words[2],
    MONTHS.findIndex((names) => new RegExp(`^(${names})$`, 'iu').test(words[1] ?? '')) + 1,
  );
}

export function withoutDates(text: string): string {
  return [ISO, DIGITS, WORDS, BORN_ON].reduce((rest, pattern) => rest.replace(pattern, ' '), text);
}
