import type { Target } from '../../listening/takes';

/** In tenths of a second: a breath, and how long one is waited for. */
const [BREATH, PATIENCE] = [3, 30];
/** A level this far under the teller's loudest is no longer their voice. */
const DROP = 0.4;
/** At each tenth of a second, so that one shout is forgotten. */
const FADE = 0.005;

const isSame = (one?: Target, other?: Target): boolean =>
  one?.story === other?.story && one?.spot === other?.spot;

/** A card is tapped in mid-sentence. So while the teller is the same, a page ends at their next breath. */
export class Cutter {
  readonly #cut: (target: Target | undefined) => void;
  #present: Target | undefined;
  #next: { target: Target; waited: number } | undefined;
  #loudest = 0;
  #quiet = 0;

  constructor(cut: (target: Target | undefined) => void) {
    this.#cut = cut;
  }

  aim(target: Target | undefined): void {
    if (isSame(target, this.#next?.target ?? this.#present)) return;
    const goesOn = target && target.story === this.#present?.story && target.seat === this.#present.seat;
    if (!goesOn) return this.#move(target);
    // Two cards in one breath: the second has the end of it.
    if (this.#next) this.#move(this.#next.target);
    this.#next = { target, waited: 0 };
  }

  /** Each tenth of a second, with its level from 0 to 1. */
  hear(level: number): void {
    this.#loudest = Math.max(level, this.#loudest - FADE);
    this.#quiet = level <= Math.max(0.1, this.#loudest - DROP) ? this.#quiet + 1 : 0;
    if (this.#next && (this.#quiet >= BREATH || ++this.#next.waited >= PATIENCE))
      this.#move(this.#next.target);
  }

  #move(target: Target | undefined): void {
    [this.#present, this.#next] = [target, undefined];
    this.#cut(target);
  }
}
