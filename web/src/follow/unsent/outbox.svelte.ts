import { checkErased } from '../../drafts/erased.svelte';
import { Retry } from '../../drafts/retry';
import type { Trouble } from '../../i18n/problems';
import { isOurs } from '../../shelf/owner';
import { notes, taps, transcripts } from './drafts';
import { isBarrier, sendNote, sendTap, sendTranscript } from './send';

const PAUSE = 400;
/** In milliseconds. A screen that children are about to touch does not stay open for a slow request. */
const LOCK_WAITS = 3000;

const KINDS = [
  [taps, sendTap],
  [notes, sendNote],
  [transcripts, sendTranscript],
] as const;

/** Sends marks, notes and transcripts, whichever page is open, until the server has them. */
class Outbox {
  /** Why nothing gets through. */
  barrier: Trouble | undefined = $state.raw();
  readonly #retry = new Retry(() => this.#sendAll());

  send(): Promise<void> {
    return this.#retry.now();
  }

  sendAfterTyping(): void {
    this.#retry.after(PAUSE);
  }

  sendBeforeLock(): Promise<unknown> {
    return Promise.race([this.send(), new Promise((resolve) => setTimeout(resolve, LOCK_WAITS))]);
  }

  async #sendAll(): Promise<boolean> {
    let isDone = true;
    for (const [store, send] of KINDS) {
      for (const [name, draft] of store.entries()) {
        const isDue = !store.isEditedElsewhere(name);
        const trouble = isDue ? await send(name) : undefined;
        if (trouble && isBarrier(trouble)) {
          this.barrier = trouble;
          // Waiting opens no lock.
          return trouble.code !== 'unreachable';
        }
        if (trouble) await checkErased(draft.about ?? []);
        if (isDue) store.noteRefusal(name, trouble);
        if (!isDue || (trouble && isOurs(draft))) isDone = false;
      }
    }
    this.barrier = undefined;
    return isDone;
  }
}

export const outbox = new Outbox();
