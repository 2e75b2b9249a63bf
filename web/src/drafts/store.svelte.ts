import { SvelteMap } from 'svelte/reactivity';
import type { Trouble } from '../i18n/problems';
import { everything, forget, onChangeElsewhere, recall, remember } from '../storage';
import { isErased, onErased } from './erased.svelte';

/** In milliseconds. A draft that another tab has left alone this long is anyone's to send. */
const ABANDONED_AFTER = 3000;

export interface About {
  /** The stories and children with which it is erased. A draft from release 0.2.0 has none. */
  about?: string[];
}

/** What is left of a draft without what was erased. */
type Purge<T> = (draft: T) => T | undefined;

const stores: { ids(): string[] }[] = [];

/** All that the drafts of the loaded stores are about. */
export const draftedIds = (): string[] => stores.flatMap((store) => store.ids());

/**
 * The drafts of one kind, by name. They outlast a reload, are the same in every tab, and can be read in a
 * template. What is about something erased is taken out, and cannot be put back.
 */
export class DraftStore<T extends About> {
  /** Why the server would not take a draft, when this page last tried. */
  readonly refusals = new SvelteMap<string, Trouble>();
  readonly #prefix: string;
  readonly #purged: Purge<T>;
  readonly #editedElsewhereAt: Record<string, number> = {};
  /** Storage is read afresh each time. This only tells templates when. */
  #change = $state.raw({});

  constructor(prefix: string, purged: Purge<T> = (draft) => (isErased(draft.about) ? undefined : draft)) {
    [this.#prefix, this.#purged] = [prefix, purged];
    stores.push(this);
    onErased(() => this.names().forEach((name) => this.set(name, this.get(name))));
    this.onChangeElsewhere((name) => {
      this.#editedElsewhereAt[name] = performance.now();
      this.#change = {};
    });
  }

  get(name: string): T | undefined {
    void this.#change;
    const draft = recall<T | null>(this.#prefix + name, null);
    return draft ? this.#purged(draft) : undefined;
  }

  set(name: string, draft: T | undefined): void {
    const [key, kept] = [this.#prefix + name, draft && this.#purged(draft)];
    if (JSON.stringify(kept) === JSON.stringify(recall(key, undefined))) return;
    if (kept) remember(key, kept);
    else {
      forget(key);
      this.refusals.delete(name);
    }
    this.#editedElsewhereAt[name] = -Infinity;
    this.#change = {};
  }

  names(): string[] {
    void this.#change;
    const { length } = this.#prefix;
    return everything().flatMap(([key]) => (key.startsWith(this.#prefix) ? [key.slice(length)] : []));
  }

  entries(): [name: string, draft: T][] {
    return this.names().flatMap((name): [string, T][] => {
      const draft = this.get(name);
      return draft ? [[name, draft]] : [];
    });
  }

  /** Erased ones too, as long as storage has them. */
  ids(): string[] {
    return this.names().flatMap((name) => recall<T | null>(this.#prefix + name, null)?.about ?? []);
  }

  noteRefusal(name: string, trouble: Trouble | undefined): void {
    if (trouble && this.get(name)) this.refusals.set(name, trouble);
    else this.refusals.delete(name);
  }

  /** Such a draft is that tab's to send: a write from here could undo its last keys. */
  isEditedElsewhere(name: string): boolean {
    return performance.now() - (this.#editedElsewhereAt[name] ?? -Infinity) < ABANDONED_AFTER;
  }

  /** Returns the way to stop. */
  onChangeElsewhere(listener: (name: string) => void): () => void {
    return onChangeElsewhere((key) => {
      if (key.startsWith(this.#prefix)) listener(key.slice(this.#prefix.length));
    });
  }
}
