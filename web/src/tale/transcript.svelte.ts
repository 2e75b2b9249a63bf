import type { CardId, Mark, PageNews, Piece, Pointed, ServerMessage } from '../protocol';

/** The page of a tale, typed or heard. The server sends it whole once, then only what changes. */
export class Transcript {
  pieces: Piece[] = $state.raw([]);
  marks: Mark[] = $state.raw([]);
  /** What the teller may still mend, or a first guess at what they are saying. */
  open = $state('');
  /** When the last key was heard, on the clock of `performance.now()`. */
  typedAt = $state(0);
  glow: CardId[] = $state.raw([]);
  /** The words that this device's next interrupt will answer. */
  pointed: Pointed | undefined = $state.raw();
  #game: number | undefined;
  #floor: number | undefined;

  get text(): string {
    return this.pieces.map(({ text }) => text).join('') + this.open;
  }

  take(message: ServerMessage): void {
    if (message.type === 'page') {
      ({ game: this.#game, pieces: this.pieces, marks: this.marks } = message.page);
    } else if (message.type === 'typing') {
      this.open = message.open;
      this.typedAt = performance.now();
    } else if (message.type === 'listening' || message.type === 'welcome') {
      this.open = message.type === 'listening' ? message.open : '';
    } else if (message.type === 'glow') {
      if (message.cards.join() !== this.glow.join()) this.glow = message.cards;
    } else if (message.type === 'state' && message.you?.sight) {
      [this.pieces, this.marks, this.open] = [[], [], ''];
    } else if (message.type === 'state' && message.play?.game === 'tale') {
      const { number, typed } = message.play;
      if (number !== this.#game) [this.pieces, this.marks, this.#floor] = [[], [], undefined];
      if (typed?.floor !== this.#floor) [this.pointed, this.glow] = [undefined, []];
      if (typed || number !== this.#game) this.open = typed?.open ?? '';
      [this.#game, this.#floor] = [number, typed?.floor];
      for (const item of message.news) if ('page' in item) this.#apply(item.page);
    }
  }

  #apply(news: PageNews): void {
    if (news.type === 'written') this.pieces = [...this.pieces, news.piece];
    else if (news.type === 'struck') this.pieces = this.pieces.slice(0, news.keep);
    else if (news.type === 'marked') this.marks = [...this.marks, news.mark];
    else this.marks = this.marks.slice(0, -1);
  }
}
