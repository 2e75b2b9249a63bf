import type { Face } from '../../ui/art';
import WORDS from './vocabulary.json';

/** Each with the picture on its tab, in Fluent Emoji. */
export const GROUPS = [
  ['move', 'person-running-facing-right'],
  ['do', 'hammer-and-wrench'],
  ['feel', 'red-heart'],
  ['who', 'busts-in-silhouette'],
  ['link', 'puzzle-piece'],
] as const;

export type Group = (typeof GROUPS)[number][0];

export const wordsOf = (wanted: Group): string[] =>
  WORDS.filter(({ group }) => group === wanted).map(({ id }) => id);

export const ALL_WORDS = WORDS.map(({ id }) => id);

/** A word of a later release shows as its id. */
export function wordFace(id: string): Face {
  const { fr = id, en = id, picture = null } = WORDS.find((word) => word.id === id) ?? {};
  return { kind: 'word', label: { fr, en }, interrupt: false, picture };
}
