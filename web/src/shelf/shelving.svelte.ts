import type { Trouble } from '../i18n/problems';
import type { Answer } from '../net/api';
import { tokenFor } from '../net/identity';
import type { Session } from '../net/session.svelte';
import type { Code } from '../protocol';
import { put, refused } from './api';

const FIRST_RETRY_AFTER = 1000;
const LONGEST_WAIT = 30_000;
const PASSING: Trouble['code'][] = ['unreachable', 'storage_failed', 'disk_full'];

function mayPass(answer: Answer<null>): boolean {
  if (!answer.trouble) return false;
  return PASSING.includes(answer.trouble.code) || refused(answer, 'too_many_new_shelves');
}

/** Tells the server which shelf is this device's at a table. Returns the way to stop trying. */
export function declareShelf(table: Code): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  async function attempt(wait: number): Promise<void> {
    const answer = await put<null>('PUT', `shelf/tables/${table}`, tokenFor(table));
    if (stopped || !mayPass(answer)) return;
    timer = setTimeout(() => void attempt(Math.min(2 * wait, LONGEST_WAIT)), wait);
  }
  void attempt(FIRST_RETRY_AFTER);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

/** Has the server put a table's books on this device's shelf, once it is `entitled`. Call it as a component starts. */
export function shelveBooks(session: Session, entitled: () => boolean): void {
  const wanted = $derived(entitled());
  $effect(() => {
    // At each connection, since the device may have opened another shelf.
    if (wanted && session.welcome) return declareShelf(session.code);
  });
}
