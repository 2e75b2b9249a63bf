// How this browser knows a child again in a later list, though the adult gave them another name. It keeps
// checksums of the name that the list had, and never sends them: they would undo a pseudonym.

import { recall, remember } from '../../storage';
import { type Name, plain } from './names';

/** 0 where there was no such name. */
export interface Trace {
  given: number;
  surname: number;
}

const KEY = 'follow.listed';

/** FNV-1a, cut to 24 bits. */
function checksum(name: string): number {
  const letters = [...plain(name).replace(/[^\p{L}\d]/gu, '')];
  const step = (sum: number, letter: string): number =>
    Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return letters.length > 0 ? letters.reduce(step, 0x811c9dc5) >>> 8 : 0;
}

export const traceOf = ({ given, surname }: Name): Trace => ({
  given: checksum(given),
  surname: checksum(surname),
});

/** By child. */
export const traces = (): Record<string, Trace | undefined> => recall(KEY, {});

export function keepTraces(added: [id: string, name: Name][]): void {
  remember(KEY, { ...traces(), ...Object.fromEntries(added.map(([id, name]) => [id, traceOf(name)])) });
}

/** A deleted child leaves none. */
export function keepTracesOnlyOf(children: { id: string }[]): void {
  const all = Object.entries(traces());
  const kept = all.filter(([id]) => children.some((child) => child.id === id));
  if (kept.length < all.length) remember(KEY, Object.fromEntries(kept));
}
