// Sends this browser's takes to their tables, oldest first, from whatever page is open.

import { markErased, onErased } from '../drafts/erased.svelte';
import { Retry } from '../drafts/retry';
import type { Trouble } from '../i18n/problems';
import { atTable, codeOf, isPassing, putVoice, removeMedium } from '../net/media';
import type { StoryMedium, MediumId } from '../protocol';
import type { Sound } from './capture';
import { isDiscarded, lockOf, type OpenTake, type Take, takes } from './takes';

/** `medium` is absent if there was nothing to hear in it. */
type Listener = (take: Take, medium?: StoryMedium) => void;

/** A refusal seldom passes by itself, and a take can weigh 29 MB. */
const AFTER_A_REFUSAL = 5 * 60_000;
/** A tale's first words can come before its story does. */
const STORY_COMES_WITHIN = 2 * 60_000;

function passes(trouble: Trouble, { date }: Take): boolean {
  return codeOf(trouble) === 'no_such_story' ? Date.now() - date < STORY_COMES_WITHIN : isPassing(trouble);
}

export const supersedes = (take: Take, other: { story: string; spot: string; date: number }): boolean =>
  !!take.replace && take.story === other.story && take.spot === other.spot && other.date < take.date;

class Outbox {
  #takes: Take[] = $state.raw([]);
  /** Why the host would not have them. */
  refusals: Record<MediumId, { trouble: Trouble; at: number } | undefined> = $state({});
  /** The sound of those that the database does not have whole. */
  #held: Record<MediumId, Sound[] | undefined> = $state.raw({});
  #listeners: Listener[] = [];
  #watched: MediumId[] = [];
  readonly #sending = new Retry(() => this.#sendAll());

  constructor() {
    onErased(() => this.#takes.some(isDiscarded) && void this.send());
  }

  /** Those that have ended, and that the host does not have. */
  get takes(): Take[] {
    return this.#takes.filter((take) => !isDiscarded(take));
  }

  /** Whether some would not outlast the page. */
  get unsaved(): boolean {
    return this.takes.some(({ id }) => this.#held[id]);
  }

  /** Resolves after one try at each. */
  send(): Promise<void> {
    return this.#sending.now();
  }

  sendAgain({ id }: Take): void {
    this.refusals[id] = undefined;
    void this.send();
  }

  /** Tells of each take that has left. Returns the way to stop. */
  onSent(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  async add(open: OpenTake): Promise<void> {
    const { take, frames } = open;
    if (frames.length > 0) {
      this.#held = { ...this.#held, [take.id]: frames };
      this.#takes = [...this.#takes, take];
    }
    if (await open.close()) this.#held = { ...this.#held, [take.id]: undefined };
    await this.send();
  }

  async sound({ id }: Take): Promise<Sound[]> {
    return this.#held[id] ?? takes.sound(id);
  }

  discard({ id }: Take): void {
    markErased([id]);
  }

  /** Takes the discarded ones out of the database. */
  async purge(): Promise<void> {
    for (const take of this.#takes.filter(isDiscarded)) await this.#forget(take);
    for (const take of (await takes.all()).filter(isDiscarded)) await this.#forget(take);
  }

  async #sendAll(): Promise<boolean> {
    const isRead = await this.#read().then(
      () => true,
      () => false,
    );
    for (const take of this.takes) {
      const refusal = this.refusals[take.id];
      if (refusal && Date.now() - refusal.at < AFTER_A_REFUSAL) continue;
      if (!(await navigator.locks.request(lockOf(take), () => this.#sendOne(take)))) return false;
    }
    return isRead;
  }

  /** Finds those that a reload or another tab has left, and forgets those that another tab has sent. */
  async #read(): Promise<void> {
    await this.purge();
    const [known, stored] = [this.#takes.filter(({ id }) => !this.#held[id]), await takes.all()];
    const { held = [] } = stored.length > 0 ? await navigator.locks.query() : {};
    const isIn = (all: Take[], { id }: Take): boolean => all.some((other) => other.id === id);
    const isBusy = (take: Take): boolean => held.some(({ name }) => name === lockOf(take));
    const unknown = stored.filter((take) => !isIn(this.#takes, take));
    unknown.filter(isBusy).forEach((take) => this.#watch(take));
    const found = unknown.filter((take) => !isBusy(take));
    const left = this.#takes.filter((take) => !isIn(known, take) || isIn(stored, take));
    this.#takes = [...left, ...found].sort((a, b) => a.date - b.date);
  }

  /** It is still being recorded, in a tab that may close. */
  #watch(take: Take): void {
    if (this.#watched.includes(take.id)) return;
    this.#watched.push(take.id);
    void navigator.locks
      .request(lockOf(take), () => (this.#watched = this.#watched.filter((id) => id !== take.id)))
      .then(() => this.send());
  }

  /** Resolves to false if the next ones must wait for it. */
  async #sendOne(take: Take): Promise<boolean> {
    const [home, frames] = [atTable(take.table, take.story, take.token), await this.sound(take)];
    if (frames.length > 0 && !isDiscarded(take)) {
      const { value, trouble } = await putVoice(home, { ...take, at: take.date }, new Blob(frames));
      if (trouble && !['silent', 'no_such_medium'].includes(codeOf(trouble))) {
        if (passes(trouble, take)) return false;
        this.refusals[take.id] = { trouble, at: Date.now() };
        return true;
      }
      if (isDiscarded(take)) await removeMedium(home, take.id);
      else if (value || codeOf(trouble) === 'silent')
        for (const listener of this.#listeners) listener(take, value);
      if (value)
        this.takes.filter((other) => supersedes(take, other)).forEach((other) => this.discard(other));
    }
    // If the database keeps it, it is sent again some day, which changes nothing.
    await this.#forget(take).catch(() => undefined);
    return true;
  }

  #forget({ id }: Take): Promise<void> {
    this.#takes = this.#takes.filter((other) => other.id !== id);
    this.#held = Object.fromEntries(
      Object.entries(this.#held).filter(([other, sound]) => sound && other !== id),
    );
    return takes.delete(id);
  }
}

export const outbox = new Outbox();
