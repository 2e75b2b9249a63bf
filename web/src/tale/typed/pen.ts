import type { Session } from '../../net/session.svelte';
import type { Seat, TypedView } from '../../protocol';
import { forget, recall, remember } from '../../storage';
import { Draft } from './draft';

/** Well under the server's 40 messages a second, even with a key held down. */
const BETWEEN_MESSAGES = 40;
/** More than the server takes at once, so that it says why; less than a message can hold. */
const MOST_SENT = 2500;
const LONE_SURROGATE = /\p{Surrogate}/gu;

interface Kept {
  game: number;
  floor: number;
  taken: number;
  open: string;
}

/** One turn at the keyboard: sends the draft, and keeps it through a reload. */
export class Pen {
  readonly draft: Draft;
  readonly #key: string;
  /** A second tab that only looks on must not send its stale copy. */
  #used: boolean;
  #waiting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly session: Session,
    readonly seat: Seat,
    readonly game: number,
    readonly floor: number,
    { taken, open }: Pick<TypedView, 'taken' | 'open'>,
  ) {
    this.#key = `draft.${session.code}`;
    const kept = recall<Kept | null>(this.#key, null);
    const fits = kept?.game === game && kept.floor === floor && kept.taken + kept.open.length >= taken;
    this.draft = fits ? new Draft(kept.taken, kept.open) : new Draft(taken, open);
    this.draft.acknowledge(taken);
    this.#used = fits;
  }

  write(value: string): void {
    this.draft.edit(value);
    this.#used = this.#waiting = true;
    const { game, floor, draft } = this;
    remember(this.#key, { game, floor, taken: draft.taken, open: draft.open } satisfies Kept);
    if (this.#timer === undefined) this.flush();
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
    this.session.say({ type: 'write', seat: this.seat, floor: this.floor, from: this.draft.taken, text });
  }

  /** The turn is over. */
  drop(): void {
    clearTimeout(this.#timer);
    forget(this.#key);
  }
}
