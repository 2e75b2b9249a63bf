import type { BuilderCategory } from '../protocol';

export const CATEGORIES: readonly BuilderCategory[] = ['time', 'place', 'character', 'problem', 'solution'];

/** A sixth slot holds a second solution. */
export const categoryOfSlot = (slot: number): BuilderCategory => CATEGORIES[slot] ?? 'solution';
