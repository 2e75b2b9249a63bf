import type { Mark, Piece, Seat, Span } from '../../protocol';

/** A stretch of text that looks the same throughout, and what is set into the page just before and after it. */
export interface Run {
  at: number;
  text: string;
  seat: Seat;
  /** Whether these are a card's words. */
  named: boolean;
  /** The teller whose passage begins here. */
  opens?: Seat;
  cards: Mark[];
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const IN_A_WORD = /^[\p{L}\p{M}\p{N}]{2}$/u;

/** People type plain spaces by French punctuation, which must not start a line. Offsets do not move. */
const NO_BREAK = / (?=[!?:;»])|(«) /g;

export function isWord(text: string): boolean {
  return /^[\p{L}\p{N}]/u.test(text);
}

export function length(pieces: Piece[]): number {
  return pieces.reduce((sum, { text }) => sum + text.length, 0);
}

/** The index of the piece that begins the last `count` sentences. */
export function lastSentences(pieces: Piece[], count: number): number {
  let index = pieces.length;
  for (let left = count; index > 0; index--) if (pieces[index - 1]?.ends && --left === 0) break;
  return index;
}

/** The last teller to have written anything. */
export function lastTeller(pieces: Piece[]): Seat | undefined {
  return pieces.filter(({ text }) => text.trim()).at(-1)?.seat;
}

/**
 * Cuts pieces that start at offset `start`, after those of `previous`. Nothing is set into the middle
 * of a word, even one that two tellers share. With `byWord`, each word is a run of its own.
 */
export function runs(pieces: Piece[], marks: Mark[], start: number, previous?: Seat, byWord = false): Run[] {
  const text = pieces
    .map((piece) => piece.text)
    .join('')
    .replace(NO_BREAK, '$1\u00a0');
  const pastWord = (offset: number): number => {
    let at = offset;
    while (at > 0 && IN_A_WORD.test(text.slice(at - 1, at + 1))) at++;
    return at;
  };
  const named: Span[] = [];
  const cards = new Map<number, Mark[]>();
  for (const mark of marks) {
    const [from, to] = [mark.words.start - start, mark.words.end - start];
    if (to > text.length || (to <= 0 && start > 0)) continue;
    const end = Math.max(1, pastWord(to));
    if (from < to) named.push({ start: Math.max(0, from), end });
    cards.set(end, [...(cards.get(end) ?? []), mark]);
  }

  const [seats, opens] = [new Map<number, Seat>(), new Map<number, Seat>()];
  let [offset, teller] = [0, previous];
  for (const piece of pieces) {
    seats.set(offset, piece.seat);
    if (piece.seat !== teller && piece.text.trim()) {
      const from = pastWord(offset);
      opens.set(from + text.slice(from).search(/[^\s.,;:!?…»”)]|$/u), piece.seat);
      teller = piece.seat;
    }
    offset += piece.text.length;
  }

  const words = byWord
    ? [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => [index, index + word.length])
    : [];
  // A card stays on the line of its last word.
  const lastWords = [...cards.keys()].map(
    (end) => end - (/[\p{L}\p{M}]*$/u.exec(text.slice(Math.max(0, end - 20), end))?.[0].length ?? 0),
  );
  const edges = [
    ...lastWords,
    ...seats.keys(),
    ...opens.keys(),
    ...cards.keys(),
    ...named.map((span) => span.start),
    ...words,
  ];
  const cuts = [...new Set(edges)].filter((at) => at < text.length).sort((a, b) => a - b);
  let seat = pieces[0]?.seat ?? 0;
  return cuts.map((at, index) => {
    const end = cuts[index + 1] ?? text.length;
    seat = seats.get(at) ?? seat;
    return {
      at: start + at,
      text: text.slice(at, end),
      seat,
      named: named.some((span) => span.start <= at && at < span.end),
      opens: opens.get(at),
      cards: cards.get(end) ?? [],
    };
  });
}
