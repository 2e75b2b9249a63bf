// Where this browser keeps what was typed in a story until the server has it.

import type { Code, Seat } from '../../protocol';
import { everything, forget, recall, remember } from '../../storage';
import type { Draft } from './draft';

export interface StoryAddress {
  table: Code;
  game: number;
  seat: Seat;
}

const KEY = /^builder\.draft\.(\w+)\.(\d+)\.(\d+)$/;

export const draftKey = ({ table, game, seat }: StoryAddress): string =>
  `builder.draft.${table}.${game}.${seat}`;

export const storedDraft = (at: StoryAddress): Draft | undefined =>
  recall<Draft | undefined>(draftKey(at), undefined);

export function storeDraft(at: StoryAddress, draft: Draft | undefined): void {
  if (draft) remember(draftKey(at), draft);
  else forget(draftKey(at));
}

/** The stories that have a draft here, at any table. */
export function draftedStories(): StoryAddress[] {
  return everything().flatMap(([key]) => {
    const [, table, game, seat] = KEY.exec(key) ?? [];
    return table ? [{ table, game: Number(game), seat: Number(seat) }] : [];
  });
}

export function forgetDraftsAt(table: Code): void {
  for (const at of draftedStories()) if (at.table === table) storeDraft(at, undefined);
}
