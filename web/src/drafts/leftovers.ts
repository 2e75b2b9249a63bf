import { type About, DraftStore } from './store.svelte';

export interface Leftover extends About {
  /** The table or the book that they were typed for. */
  place: string;
  text: string;
}

/** Words whose turn or chapter is gone. They wait to be used again, copied or discarded. */
export const leftovers = new DraftStore<Leftover>('leftover.');

export const leftoversAt = (place: string): [name: string, leftover: Leftover][] =>
  leftovers.entries().filter(([, leftover]) => leftover.place === place);
