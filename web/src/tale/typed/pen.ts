import type { Session } from '../../net/session.svelte';
import type { Seat, TypedView } from '../../protocol';
import type { Game } from '../game';
import type { Transcript } from '../transcript.svelte';
import { Draft } from './draft';
import { turns } from './turns';

/** Well under the server's 40 messages a second, even with a key held down. */
const BETWEEN_MESSAGES = 40;
/** More than the server takes at once, so that it says why; less than a message can hold. */
const MOST_SENT = 2500;
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** One turn at the keyboard: sends the draft, and shares it with this browser's other tabs and next page. */
export class Pen {
  draft: Draft;
  readonly game: number;
  readonly floor: number;
  readonly #session: Session;
  readonly #transcript: Transcript;
  readonly #seat: Seat;
  /** A pen that nobody has written with has nothing to send. */
  #used = false;
  #waiting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ session, transcript, view, number }: Game, { floor, taken, open }: TypedView) {
    [this.#session, this.#transcript, this.#seat] = [session, transcript, view.teller];
    [this.game, this.floor, this.draft] = [number, floor, new Draft(taken, open)];
    this.takeKept();
  }

  /** Takes up what was typed in this turn on another page. Returns whether the draft changed. */
  takeKept(): boolean {
    const [kept, { taken, open }] = [turns.get(this.#session.code), this.draft];
    if (kept?.game !== this.game || kept.floor !== this.floor) return false;
    if (kept.taken + kept.open.length < taken) return false;
    const draft = new Draft(kept.taken, kept.open);
    if (taken > kept.taken) draft.acknowledge(taken);
    this.#used = true;
    if (draft.taken === taken && draft.open === open) return false;
    this.draft = draft;
    return true;
  }

  write(value: string): void {
    this.draft.edit(value);
    this.#used = this.#waiting = true;
    this.#keep();
    if (this.#timer === undefined) this.flush();
  }

  /** The server has shown the page, of which `taken` units are settled. */
  acknowledge(taken = this.draft.taken): void {
    // The tab that is typed in may have heard of more already.
    const follows = turns.isEditedElsewhere(this.#session.code);
    if (!follows || taken > this.draft.taken) this.draft.acknowledge(taken);
    if (this.#used && !follows) this.#keep();
  }

  /** Sends the keys that are waiting, so that a card cannot overtake its words. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#waiting ? setTimeout(() => this.flush(), BETWEEN_MESSAGES) : undefined;
    if (this.#waiting) this.resend();
    this.#waiting = false;
  }

  /** For when the server may have missed some keys. */
  resend(): void {
    if (!this.#used) return;
    const text = this.draft.open.slice(0, MOST_SENT).replace(LONE_SURROGATE, '\ufffd');
    this.#session.say({ type: 'write', seat: this.#seat, floor: this.floor, from: this.draft.taken, text });
  }

  /** The turn is over. */
  drop(): void {
    clearTimeout(this.#timer);
    this.#used = false;
  }

  #keep(): void {
    const [{ taken, open }, { pieces, open: shown }] = [this.draft, this.#transcript];
    const page = { seat: this.#seat, pieces: pieces.length, shown };
    turns.set(this.#session.code, { game: this.game, floor: this.floor, taken, open, page });
  }
}
