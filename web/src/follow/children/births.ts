// Dates of birth in a pasted list. Only their month is kept.

import type { Month } from '../../protocol';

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
const ISO = /\b(\d{4})[-/.](\d{1,2})(?:[-/.]\d{1,2})?\b/;
const DIGITS = /\b(?:(\d{1,2})[-/.])?(\d{1,2})[-/.](\d{4}|\d{2})\b/;
const WORDS = new RegExp(
  `(?:\\b\\d{1,2}(?:er|st|nd|rd|th)?[ -]|^|\\s)(${MONTHS.join('|')})\\.?[ -](?:\\d{1,2}(?:st|nd|rd|th)?,? )?(\\d{4})\\b`,
  'iu',
);
const BORN_ON = /(^|\s)(née?|né\(e\)|born)( (le|en|on|in))?(?=\s|$)/giu;

/** Whether the list writes 03/25/2018. With nothing to show it, the day comes first. */
export function isMonthFirst(text: string): boolean {
  return [...text.matchAll(new RegExp(DIGITS, 'g'))].some(
    ([, first, second]) => first && Number(second) > 12,
  );
}

function month(year: string | undefined, number: string | number | undefined): Month | null {
  const born = { year: Number(year) + (year?.length === 2 ? 2000 : 0), month: Number(number) };
  const isPast = new Date(born.year, born.month - 1).getTime() <= Date.now();
  return born.month >= 1 && born.month <= 12 && born.year >= 1900 && isPast ? born : null;
}

export function findBirth(text: string, monthFirst: boolean): Month | null {
  const [iso, digits, words] = [ISO.exec(text), DIGITS.exec(text), WORDS.exec(text)];
  if (iso) return month(iso[1], iso[2]);
  if (digits) return month(digits[3], monthFirst ? (digits[1] ?? digits[2]) : digits[2]);
  if (!words) return null;
  return month(
    words[2],
    MONTHS.findIndex((names) => new RegExp(`^(${names})$`, 'iu').test(words[1] ?? '')) + 1,
  );
}

export function withoutDates(text: string): string {
  return [ISO, DIGITS, WORDS, BORN_ON].reduce((rest, pattern) => rest.replace(pattern, ' '), text);
}
