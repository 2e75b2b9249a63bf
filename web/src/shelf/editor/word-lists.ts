import { type About, DraftStore } from '../../drafts/store.svelte';

/** By game: a list of words that has not been made into cards yet. */
export const wordLists = new DraftStore<About & { text: string }>('words.');
