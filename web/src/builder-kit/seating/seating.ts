// Who sits with whom. A pupil is any text that tells them from the others.

import type { Seating as Of } from '../../protocol';
import { MOST_BOARDS } from '../duration';

export type Seating = Of<string>;

export interface Pupil {
  id: string;
  name: string;
  picture?: string;
}

const bySize = (groups: string[][]): string[][] =>
  [...groups].sort((one, other) => one.length - other.length);

/** A group for each tablet, and more if a table cannot seat them, but none that would be empty. */
function groupCount(tablets: number, pupils: number): number {
  return Math.max(Math.min(tablets, pupils || tablets), Math.ceil(pupils / MOST_BOARDS));
}

/** The groups stay as they are, but that each newcomer joins the smallest. */
export function withPupils({ tablets, groups: before }: Seating, pupils: string[]): Seating {
  const groups = before.map((group) => group.filter((pupil) => pupils.includes(pupil)));
  while (groups.length < groupCount(tablets, pupils.length)) groups.push([]);
  const seated = new Set(groups.flat());
  for (const pupil of pupils) if (!seated.has(pupil)) bySize(groups)[0]?.push(pupil);
  return { tablets, groups };
}

/** As few pupils move as will make the groups even. */
export function withTablets(before: Seating, tablets: number): Seating {
  const pupils = before.groups.flat();
  const kept = before.groups.slice(0, groupCount(tablets, pupils.length));
  const { groups } = withPupils({ tablets, groups: kept }, pupils);
  for (;;) {
    const sorted = bySize(groups);
    const [smallest = [], largest = []] = [sorted[0], sorted.at(-1)];
    if (largest.length - smallest.length < 2) return { tablets, groups };
    smallest.push(...largest.splice(-1));
  }
}

/** Those who are there are shared out first, so that today's groups are even. */
export function shuffled({ tablets, groups }: Seating, absent: string[], random = Math.random): Seating {
  const drawn = groups.flat().map((pupil) => ({ pupil, lot: random() + Number(absent.includes(pupil)) }));
  const order = drawn.sort((one, other) => one.lot - other.lot).map(({ pupil }) => pupil);
  return withPupils({ tablets, groups: [] }, order);
}

export function moved({ tablets, groups }: Seating, pupil: string, to: number): Seating {
  const others = groups.map((group) => group.filter((other) => other !== pupil));
  others[to]?.push(pupil);
  return { tablets, groups: others };
}

/** Today's tables. */
export const present = ({ groups }: Seating, absent: string[]): string[][] =>
  groups.map((group) => group.filter((pupil) => !absent.includes(pupil))).filter(({ length }) => length > 0);

export const largest = (seating: Seating, absent: string[]): number =>
  Math.max(0, ...present(seating, absent).map(({ length }) => length));

/** The names in a typed list. One that the class has already gets a number. */
export function namesIn(typed: string, taken: string[]): string[] {
  const names: string[] = [];
  for (const piece of typed.split(/[\n\t,;]/)) {
    const name = piece.normalize().replace(/\s+/g, ' ').trim();
    let free = name;
    for (let number = 2; [...taken, ...names].includes(free); number++) free = `${name} ${number}`;
    if (name) names.push(free);
  }
  return names;
}
