import { onMount, untrack } from 'svelte';
import type { About, DraftStore } from '../../drafts/store.svelte';
import { isOurs, type Owned, owner } from '../../shelf/owner';
import { NEW } from '../paths';

/** A record in its editor. Edits stay on this device until they are saved or given up. */
export class Editing<Key extends string, T> {
  value: T;
  /** Whether the form was filled from a draft. */
  isResumed = $state(false);
  /** How many times the whole form was filled in afresh. */
  resets = $state(0);
  /** Fitting a record to the shelf changes it too, and is nobody's edit. */
  #isTouched = false;
  readonly #drafts: DraftStore<About & Owned & { id: string } & Record<Key, T>>;
  readonly #name: string;
  readonly #kept: () => T | undefined;
  readonly #stored: T;

  constructor(
    drafts: DraftStore<About & Owned & { id: string } & Record<Key, T>>,
    key: Key,
    id: string,
    stored: T,
  ) {
    [this.#drafts, this.#stored, this.#name] = [drafts, stored, id === NEW ? `${id}.${owner()}` : id];
    this.#kept = () => {
      const draft = drafts.get(this.#name);
      // A draft from an earlier release lacks the later fields.
      return draft && isOurs(draft) ? { ...structuredClone(stored), ...draft[key] } : undefined;
    };
    this.value = $state(this.#kept() ?? structuredClone(stored));
    this.isResumed = this.#kept() !== undefined;
    $effect(() => {
      const edited = JSON.stringify(this.value);
      const draft = { id, owner: owner(), ...({ [key]: JSON.parse(edited) } as Record<Key, T>) };
      if (this.#isTouched)
        untrack(() => drafts.set(this.#name, edited === JSON.stringify(stored) ? undefined : draft));
    });
    onMount(() =>
      drafts.onChangeElsewhere((name) => name === this.#name && drafts.get(name) && this.#reset()),
    );
  }

  readonly touch = (): void => void (this.#isTouched = true);

  /** Once it is saved, or deleted. */
  dropDraft(): void {
    this.#drafts.set(this.#name, undefined);
  }

  giveUp(): void {
    this.dropDraft();
    this.#reset();
  }

  #reset(): void {
    const kept = this.#kept();
    [this.value, this.isResumed] = [kept ?? structuredClone(this.#stored), kept !== undefined];
    [this.#isTouched, this.resets] = [false, this.resets + 1];
  }
}
