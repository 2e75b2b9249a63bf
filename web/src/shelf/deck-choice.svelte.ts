import { untrack } from 'svelte';
import type { GameKind, OwnDeck, ShelfEntry } from '../protocol';
import { notices } from '../ui/notices.svelte';
import { ask, hasShelf } from './api';
import { lostShelf } from './keys';
import { explainShelf } from './problems';

/** The decks of a table's next game. */
export interface Decks {
  decks: string[];
  own: OwnDeck[];
}

/** A host's choice among the built-in decks and those of their shelf. */
export class DeckChoice {
  readonly game: GameKind;
  mine: ShelfEntry[] = $state.raw([]);
  /** Whether decks are missing because the shelf has to be opened again. */
  lost = $state(false);
  readonly #read: () => Decks;
  readonly #write: (decks: Decks) => Promise<boolean>;
  /** Each change starts from the outcome of the one before. */
  #last: Promise<unknown> = Promise.resolve();

  /** To be made while a component starts. The shelf is read again whenever the page comes back into view. */
  constructor(game: GameKind, read: () => Decks, write: (decks: Decks) => Promise<boolean>) {
    [this.game, this.#read, this.#write] = [game, read, write];
    $effect(() => {
      const refresh = (): void => void this.#refresh();
      untrack(refresh);
      addEventListener('focus', refresh);
      return () => removeEventListener('focus', refresh);
    });
  }

  get chosen(): Decks {
    return this.#read();
  }

  setBuiltIn(name: string, wanted: boolean): Promise<boolean> {
    return this.#inTurn(() => {
      const { decks, own } = this.chosen;
      const others = decks.filter((other) => other !== name);
      return this.#write({ decks: wanted ? [...others, name] : others, own });
    });
  }

  setOwn(item: string, wanted: boolean): Promise<boolean> {
    return this.#inTurn(async () => {
      const frozen = wanted ? await ask<OwnDeck>('POST', `shelf/decks/${item}/pack`) : undefined;
      if (frozen?.trouble) {
        notices.warn(explainShelf(frozen.trouble));
        return false;
      }
      const { decks, own } = this.chosen;
      const others = own.filter((other) => other.item !== item);
      return this.#write({ decks, own: frozen ? [...others, frozen.value] : others });
    });
  }

  #inTurn(change: () => Promise<boolean>): Promise<boolean> {
    return (this.#last = this.#last.then(change)) as Promise<boolean>;
  }

  /** A chosen deck that has been edited since is frozen again. */
  async #refresh(): Promise<void> {
    const { value } = (await hasShelf()) ? await ask<ShelfEntry[]>('GET', 'shelf/items') : { value: [] };
    this.lost = lostShelf() !== null;
    if (!value) return;
    this.mine = value.filter(({ kind, game }) => kind === 'deck' && game === this.game);
    for (const { id, revision } of this.mine) {
      if (this.chosen.own.some((deck) => deck.item === id && deck.revision !== revision))
        void this.setOwn(id, true);
    }
  }
}
