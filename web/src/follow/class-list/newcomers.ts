// Tells a list's new children from those who are followed already, and namesakes from one another.

import type { ListedChild, Month } from '../../protocol';
import { type Trace, traceOf } from './traces';
import { capitalised, plain } from './names';
import type { Entry } from './read';

export type Followed = Pick<ListedChild, 'id' | 'name' | 'born'> & { trace?: Trace };

export interface Pupil extends Entry {
  /** The same from one paste to the next, wherever its line has moved. */
  key: string;
  /** The name that it would be added under. */
  name: string;
  followed?: Followed;
}

const MARKED = /^(.+) (?:(\p{L}{1,3})\.|(\p{Lu})|\d+)$/u;

const letters = (text: string): string => plain(text).replace(/[^\p{L}\d]/gu, '');
const bare = (name: string): string => letters(MARKED.exec(name)?.[1] ?? name);
const monthOf = (born: Month | null): number | undefined => (born ? born.year * 12 + born.month : undefined);

/** 1 if they agree, -1 if they differ, and 0 if either is not known. */
const agreement = <T>(a: T | undefined, b: T | undefined): number => (!a || !b ? 0 : a === b ? 1 : -1);

/** How much shows that two children of one first name are the same. At 0 they are not. */
function likeness(entry: Entry, { name, born, trace }: Followed): number {
  const [, , long, short] = MARKED.exec(name) ?? [];
  const initial = letters(long ?? short ?? '');
  const surname = trace?.surname
    ? agreement(trace.surname, traceOf(entry).surname)
    : agreement(initial, letters(entry.surname).slice(0, initial.length));
  const month = agreement(monthOf(born), monthOf(entry.born));
  if (surname < 0 || (month < 0 && surname === 0)) return 0;
  return 4 + 4 * surname + 2 * month + Number(letters(name) === letters(entry.given));
}

/** Each followed child is one entry at most, the likest first. */
function matches(entries: Entry[], followed: Followed[]): Map<Entry, Followed> {
  const named = followed.map((child) => ({ child, names: [letters(child.name), bare(child.name)] }));
  const pairs = entries.flatMap((entry) => {
    const [given, trace] = [letters(entry.given), traceOf(entry)];
    const alike = named.filter(
      ({ child, names }) => names.includes(given) || child.trace?.given === trace.given,
    );
    return alike.map(({ child }) => ({ entry, child, score: likeness(entry, child) }));
  });
  const found = new Map<Entry, Followed>();
  for (const { entry, child } of pairs.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
    if (!found.has(entry) && ![...found.values()].includes(child)) found.set(entry, child);
  }
  return found;
}

/** With up to three letters of the surname if it has a namesake, or else a number. */
function distinctName(entry: Entry, namesakes: Entry[], taken: string[]): string {
  const { given } = entry;
  const own = letters(given);
  const others = taken.filter((name) => letters(name) === own || bare(name) === own);
  if (namesakes.length + others.length === 0) return given;
  const isFree = (name: string): boolean => taken.every((other) => letters(other) !== letters(name));
  const isOwn = (start: string): boolean =>
    namesakes.every((other) => !letters(other.surname).startsWith(letters(start)));
  const surname = capitalised(entry.surname.replace(/\P{L}/gu, '').toLowerCase());
  const starts = [1, 2, 3].map((length) => surname.slice(0, length)).filter((start) => start && isOwn(start));
  const numbers = Array.from({ length: taken.length + 1 }, (_, index) => others.length + 1 + index);
  const names = [
    ...starts.map((start) => `${given} ${start}.`),
    ...numbers.map((number) => `${given} ${number}`),
  ];
  return names.find(isFree) ?? given;
}

export function pupilsOf(entries: Entry[], followed: Followed[]): Pupil[] {
  const children = entries.filter(({ leftOut }) => !leftOut);
  const found = matches(children, followed);
  const [taken, names] = [followed.map(({ name }) => name), new Map<Entry, string>()];
  // The new are named first. The others need a name only if the adult says that they are new too.
  for (const entry of new Set([...children.filter((child) => !found.has(child)), ...entries])) {
    const namesakes = children.filter(
      (other) => other !== entry && letters(other.given) === letters(entry.given),
    );
    const name = entry.given && distinctName(entry, namesakes, taken);
    names.set(entry, name);
    taken.push(name);
  }
  const seen: string[] = [];
  return entries.map((entry) => {
    const who = entry.leftOut ? plain(entry.source) : `${letters(entry.given)} ${letters(entry.surname)}`;
    const key = `${who} ${seen.filter((other) => other === who).length}`;
    seen.push(who);
    return { ...entry, key, name: names.get(entry) ?? '', followed: found.get(entry) };
  });
}
