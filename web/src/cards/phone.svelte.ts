import type { Share } from '../protocol';
import { outlivesPage, recall, remember } from '../storage';
import { writeCode, type Dealt } from './code';
import { pickUp, type Hand } from './hand';

const KEY = 'cards';

interface Kept {
  hand: Hand;
  /** On the dealer's phone, the code of each friend. */
  codes: string[];
  /** Which of them is on the screen. */
  showing: number | null;
}

/** What this phone holds. A scan opens a new tab, so each change starts from what is stored. */
export class Phone {
  kept: Kept | null = $state.raw(null);
  /** False where the browser stores nothing, and a reload would lose the moves. */
  lasts = $state(true);

  constructor() {
    this.refresh();
  }

  refresh(): void {
    this.kept = recall<Kept | null>(KEY, null);
    this.lasts = outlivesPage(KEY);
  }

  deal(shares: Share<number>[]): void {
    const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
    const [own, ...others] = shares.map((share, place) => ({ deal: random >>> 8, place, share }));
    if (own) this.#keep({ hand: pickUp(own), codes: others.map(writeCode), showing: 0 });
  }

  take(dealt: Dealt): void {
    this.#keep({ hand: pickUp(dealt), codes: [], showing: null });
  }

  show(showing: number | null): void {
    this.refresh();
    if (this.kept) this.#keep({ ...this.kept, showing });
  }

  change(how: (hand: Hand) => Hand): void {
    this.refresh();
    if (this.kept) this.#keep({ ...this.kept, hand: how(this.kept.hand) });
  }

  #keep(kept: Kept): void {
    remember(KEY, kept);
    this.refresh();
  }
}
