// Sends the pages that were drawn at tables, from whatever page is open.

import { Retry } from '../drafts/retry';
import { atTable, isPassing, putDrawing } from '../net/media';
import type { Code, StoryId } from '../protocol';
import { pictureOf } from './paint';
import { type DrawingDraft, drawings } from './stored';

type Listener = (table: Code, story: StoryId) => void;

/** In milliseconds. Another tab's easel says nothing between two strokes. */
const LEFT_AFTER = 10 * 60_000;

class Sending {
  #listeners: Listener[] = [];
  readonly #retry = new Retry(() => this.#sendAll());

  send(): Promise<void> {
    return this.#retry.now();
  }

  /** Tells of each page that a table has taken. Returns the way to stop. */
  onSent(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  async #sendAll(): Promise<boolean> {
    for (const [name, draft] of drawings.entries()) {
      const isOnEasel = Date.now() - (draft.drawnAt ?? 0) < LEFT_AFTER;
      if (!isOnEasel && !drawings.refusals.has(name) && !(await this.#sendOne(name, draft))) return false;
    }
    return true;
  }

  /** Resolves to false if waiting may help. */
  async #sendOne(name: string, { to, drawing }: DrawingDraft): Promise<boolean> {
    if (!to) return true;
    const picture = await pictureOf(drawing);
    if (!picture) return false;
    const { trouble } = await putDrawing(atTable(to.table, to.story), to, picture);
    if (trouble && isPassing(trouble)) return false;
    drawings.noteRefusal(name, trouble);
    if (trouble) return true;
    // It may have gone back on the easel meanwhile.
    if (JSON.stringify(drawings.get(name)?.drawing) === JSON.stringify(drawing))
      drawings.set(name, undefined);
    for (const listener of this.#listeners) listener(to.table, to.story);
    return true;
  }
}

export const sending = new Sending();
