// Cardboard: cards go from pile to pile, and no move is judged. The players keep the rules (T37).

import type { Share } from '../protocol';
import type { Dealt } from './code';

export interface Piles extends Share<number> {
  /** Story cards that were played or discarded. */
  out: number[];
  /** The ending that was played. It stays among `endings`, since the table may refuse it. */
  told: number | null;
}

export type Move =
  | { type: 'play' | 'discard' | 'tell' | 'change_ending'; card: number }
  | { type: 'draw' }
  | { type: 'remake' };

export interface Hand {
  deal: number;
  place: number;
  piles: Piles;
  /** The latest moves, the last one last, each with what it found. */
  past: { move: Move; before: Piles }[];
}

const MOVES_KEPT = 20;

export function pickUp({ deal, place, share }: Dealt): Hand {
  return { deal, place, piles: { ...share, out: [], told: null }, past: [] };
}

function shuffled(cards: number[], random: () => number): number[] {
  const left = [...cards];
  return cards.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

/** Undefined if the card is not there to move, as when another tab has just moved it. */
function changes(piles: Piles, move: Move, random: () => number): Partial<Piles> | undefined {
  const { hand, endings, story_pile, ending_pile, out } = piles;
  switch (move.type) {
    case 'play':
    case 'discard':
      if (!hand.includes(move.card)) return;
      return { hand: hand.filter((card) => card !== move.card), out: [...out, move.card] };
    case 'draw':
      if (story_pile.length === 0) return;
      return { hand: [...hand, ...story_pile.slice(-1)], story_pile: story_pile.slice(0, -1) };
    case 'remake':
      if (story_pile.length > 0 || out.length === 0) return;
      return { story_pile: shuffled(out, random), out: [] };
    case 'tell':
      return endings.includes(move.card) ? { told: move.card } : undefined;
    case 'change_ending': {
      const top = ending_pile.at(-1);
      if (top === undefined || !endings.includes(move.card)) return;
      return {
        endings: endings.map((card) => (card === move.card ? top : card)),
        ending_pile: [move.card, ...ending_pile.slice(0, -1)],
        told: null,
      };
    }
  }
}

export function after(hand: Hand, move: Move, random: () => number = Math.random): Hand {
  const changed = changes(hand.piles, move, random);
  if (!changed) return hand;
  const past = [...hand.past, { move, before: hand.piles }].slice(-MOVES_KEPT);
  return { ...hand, piles: { ...hand.piles, ...changed }, past };
}

export function takenBack(hand: Hand): Hand {
  const last = hand.past.at(-1);
  return last ? { ...hand, piles: last.before, past: hand.past.slice(0, -1) } : hand;
}
