import { CARD_RATIO } from './art';

export const GAP = 4;
const WIDEST = 170;
/** Below this a label cannot be read: the hand scrolls instead. */
const NARROWEST = 54;
/** One more row moves every card under the thumb, so it must make them this much wider. */
const WORTH_A_ROW = 1.15;

export interface Layout {
  columns: number;
  cardWidth: number;
  scrolls: boolean;
}

/** The rows and columns that make `count` cards large in a box. */
export function layOut(count: number, width: number, height: number): Layout {
  let best = { columns: count, cardWidth: 0, scrolls: false };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const cardWidth = Math.floor(Math.min(width / columns - GAP, (height / rows - GAP) / CARD_RATIO, WIDEST));
    const toBeat = best.cardWidth * (best.cardWidth < NARROWEST ? 1 : WORTH_A_ROW);
    if (cardWidth > toBeat) best = { columns, cardWidth, scrolls: false };
  }
  if (best.cardWidth >= NARROWEST) return best;
  const columns = Math.max(1, Math.min(count, Math.floor(width / (NARROWEST + GAP))));
  return { columns, cardWidth: NARROWEST, scrolls: true };
}
