// What the computer tellers have said on this device, so that they say something else next time.

import { recall, remember } from '../storage';

const KEY = 'heard';
/** As many as the host takes. Each is a number for a sentence pattern, and holds nothing that a player wrote. */
const MOST = 500;

/** The oldest first. */
export function heardPatterns(): number[] {
  const kept = recall<unknown>(KEY, []);
  const isPattern = (id: unknown): id is number => typeof id === 'number' && id === (id & 0xffff);
  return Array.isArray(kept) ? kept.filter(isPattern).slice(-MOST) : [];
}

export function hearPatterns(told: number[]): void {
  if (told.length === 0) return;
  remember(KEY, [...heardPatterns().filter((id) => !told.includes(id)), ...new Set(told)].slice(-MOST));
}
