import { SvelteMap } from 'svelte/reactivity';
import type { BuilderPlay, BuilderText, Seat } from '../../protocol';
import { forget, recall, remember } from '../../storage';
import { type Draft, type Splice, plan } from './draft';

export const MOST_CHARACTERS = 100_000;
const PAUSE = 400;

type Send = (game: number, story: BuilderText, splice: Splice) => Promise<unknown>;

/** What was typed here and is not on the server yet. It outlives a reload, a sleep and the end of a turn. */
export class Drafts {
  readonly #drafts = new SvelteMap<string, Draft | undefined>();
  readonly #code: string;
  readonly #play: () => BuilderPlay | undefined;
  readonly #send: Send;
  #sending = false;

  constructor(code: string, play: () => BuilderPlay | undefined, send: Send) {
    [this.#code, this.#play, this.#send] = [code, play, send];
    const unsaved = $derived(play()?.stories.some((story) => this.#get(story.seat)));
    $effect(() => {
      if (!unsaved) return;
      const timer = setInterval(() => void this.#save(), PAUSE);
      return () => clearInterval(timer);
    });
  }

  text(story: BuilderText): string {
    return this.#get(story.seat)?.text ?? story.text;
  }

  status(story: BuilderText): 'saved' | 'send' | 'conflict' | 'too_long' {
    const draft = this.#get(story.seat);
    if (!draft) return 'saved';
    return Array.from(draft.text).length > MOST_CHARACTERS ? 'too_long' : plan(draft, story.text).type;
  }

  type(story: BuilderText, text: string): void {
    this.#set(story.seat, { text, known: this.#get(story.seat)?.known ?? [story.text] });
  }

  /** Ends a conflict: this text replaces what the other device wrote. */
  settle(story: BuilderText, text: string): void {
    this.#set(story.seat, { text, known: [story.text] });
  }

  async #save(): Promise<void> {
    const play = this.#play();
    if (!play || this.#sending) return;
    for (const story of play.stories) {
      const draft = this.#get(story.seat);
      if (!draft || this.status(story) === 'too_long') continue;
      const next = plan(draft, story.text);
      if (next.type === 'saved') this.#set(story.seat, undefined);
      if (next.type !== 'send') continue;
      this.#set(story.seat, { text: draft.text, known: [story.text, next.result] });
      this.#sending = true;
      await this.#send(play.number, story, next.splice);
      this.#sending = false;
    }
  }

  #key(seat: Seat): string {
    return `builder.draft.${this.#code}.${this.#play()?.number ?? 0}.${seat}`;
  }

  #get(seat: Seat): Draft | undefined {
    const key = this.#key(seat);
    return this.#drafts.has(key) ? this.#drafts.get(key) : recall<Draft | undefined>(key, undefined);
  }

  #set(seat: Seat, draft: Draft | undefined): void {
    const key = this.#key(seat);
    this.#drafts.set(key, draft);
    if (draft) remember(key, draft);
    else forget(key);
  }
}
