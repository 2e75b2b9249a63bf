// Who and what is on the stage. It depends on the cards played and on nothing else, so that a reload
// or a card taken back gives the right picture.

import type { CardId, Kind } from '../../../protocol';

export interface Role {
  /** Nobody, while items and aspects wait for the first character. */
  card: CardId | undefined;
  items: CardId[];
  aspects: CardId[];
}

export interface Actor extends Role {
  /** From the middle of the stage, in hundredths of its width. */
  x: number;
  /** Those who came long ago have stepped back, to leave room. */
  upstage: boolean;
}

export interface Tableau {
  place: CardId | undefined;
  /** It lasts until the next card. */
  event: CardId | undefined;
  actors: Actor[];
  /** The width that each actor of the front row has. */
  room: number;
}

export const FRONT_ROW = 6;
export const BACK_ROW = 7;
/** Of items, and of aspects: a puppet has two hands. */
const KEPT = 2;
/** Between the curtains. */
const OPENING = 80;
const WIDEST = 22;
/** The back row stands in the gaps of a full front row. */
const GAPS = [-1, 1, -2, 2, 0, -2.85, 2.85];

function cast(played: CardId[], kindOf: (card: CardId) => Kind): Role[] {
  const roles = new Map<CardId, Role>();
  let last: Role = { card: undefined, items: [], aspects: [] };
  const adding = (held: CardId[], card: CardId): CardId[] =>
    [...held.filter((other) => other !== card), card].slice(-KEPT);
  for (const card of played) {
    const kind = kindOf(card);
    if (kind === 'item') last.items = adding(last.items, card);
    else if (kind === 'aspect') last.aspects = adding(last.aspects, card);
    else if (kind === 'character') {
      // A pile that was remade can bring a character in again.
      last = roles.get(card) ?? (roles.size > 0 ? { card, items: [], aspects: [] } : { ...last, card });
      roles.delete(card);
      roles.set(card, last);
    }
  }
  if (roles.size > 0) return [...roles.values()];
  return last.items.length + last.aspects.length > 0 ? [last] : [];
}

export function tableau(played: CardId[], kindOf: (card: CardId) => Kind): Tableau {
  const roles = cast(played, kindOf);
  const first = Math.max(0, roles.length - FRONT_ROW);
  // An even number of places keeps the middle, where a backdrop has its subject, in sight.
  const room = Math.min(WIDEST, OPENING / (2 * Math.ceil((roles.length - first) / 2)));
  const middle = roles.length <= 2 ? 6 : 0;
  const actors = roles.map((role, order): Actor => {
    if (order < first) return { ...role, x: (GAPS[order % BACK_ROW] ?? 0) * room, upstage: true };
    // They come from each wing in turn, and those before them close up.
    const fromMiddle = Math.floor((order - first) / 2) + 0.5;
    return { ...role, x: (order % 2 === 0 ? -1 : 1) * (fromMiddle * room + middle), upstage: false };
  });
  return {
    place: played.filter((card) => kindOf(card) === 'place').at(-1),
    event: played.slice(-1).find((card) => kindOf(card) === 'event'),
    actors: actors.slice(-FRONT_ROW - BACK_ROW),
    room,
  };
}
