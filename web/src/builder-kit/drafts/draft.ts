/** Keeps a story that is being typed in step with the server's copy, without ever losing it. */

import type { About } from '../../drafts/store.svelte';

/** At four bytes a character, or six for an escape, this stays under the size of a message. */
const PIECE = 2000;
const PIECE_EVERY = 60;

export const MOST_CHARACTERS = 100_000;

export interface Draft extends About {
  text: string;
  /** The server's texts that this draft grew from: the last one seen, and the one last sent. */
  known: string[];
}

/** Replaces the characters from `start` to `end`, counted in code points. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export type Plan =
  | { type: 'saved' }
  | { type: 'send'; splice: Splice; result: string }
  /** Another device has changed the story too. */
  | { type: 'conflict' };

export function plan(draft: Draft, stored: string): Plan {
  if (draft.text === stored) return { type: 'saved' };
  if (!draft.known.includes(stored)) return { type: 'conflict' };

  const [old, typed] = [Array.from(stored), Array.from(draft.text)];
  const shorter = Math.min(old.length, typed.length);
  let start = 0;
  while (start < shorter && old[start] === typed[start]) start++;
  let tail = 0;
  while (tail < shorter - start && old.at(-1 - tail) === typed.at(-1 - tail)) tail++;

  const end = old.length - tail;
  const text = typed.slice(start, Math.min(typed.length - tail, start + PIECE)).join('');
  const result = old.slice(0, start).join('') + text + old.slice(end).join('');
  return { type: 'send', splice: { start, end, text }, result };
}

export const isTooLong = (text: string): boolean => Array.from(text).length > MOST_CHARACTERS;

export const withParagraph = (text: string, paragraph: string): string =>
  [text.trimEnd(), paragraph].filter(Boolean).join('\n');

/** Ends a conflict where nobody can be asked: no word of either text is lost. */
export function reconciled(draft: Draft, stored: string): Draft {
  if (draft.known.includes(stored)) return draft;
  const whole = [stored, draft.text].find((text) => text.includes(stored) && text.includes(draft.text));
  return { ...draft, text: whole ?? withParagraph(stored, draft.text), known: [stored] };
}

/** Keeps a long text within the messages that a connection may send in a second. */
export const betweenPieces = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PIECE_EVERY));
