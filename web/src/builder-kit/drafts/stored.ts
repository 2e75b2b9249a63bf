// Where this browser keeps what was typed in a story until the server has it.

import { DraftStore } from '../../drafts/store.svelte';
import type { Code, Seat } from '../../protocol';
import type { Draft } from './draft';

export interface StoryAddress {
  table: Code;
  game: number;
  seat: Seat;
}

export const storyDrafts = new DraftStore<Draft>('builder.draft.');

export const draftName = ({ table, game, seat }: StoryAddress): string => `${table}.${game}.${seat}`;

export const storedDraft = (at: StoryAddress): Draft | undefined => storyDrafts.get(draftName(at));

export const storeDraft = (at: StoryAddress, draft: Draft | undefined): void =>
  storyDrafts.set(draftName(at), draft);

/** The stories that have a draft here, at any table. */
export function draftedStories(): StoryAddress[] {
  return storyDrafts.names().map((name) => {
    const [table = '', game, seat] = name.split('.');
    return { table, game: Number(game), seat: Number(seat) };
  });
}
