const SHAPE = 352 / 252;
export const GAP = 4;
const WIDEST = 170;
/** Below this a label cannot be read: the hand scrolls instead. */
const NARROWEST = 54;

export interface Layout {
  columns: number;
  cardWidth: number;
  scrolls: boolean;
}

/** The rows and columns that make `count` cards as large as possible in a box. */
export function layOut(count: number, width: number, height: number): Layout {
  let best = { columns: count, cardWidth: 0, scrolls: false };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const cardWidth = Math.floor(Math.min(width / columns - GAP, (height / rows - GAP) / SHAPE, WIDEST));
    if (cardWidth > best.cardWidth) best = { columns, cardWidth, scrolls: false };
  }
  if (best.cardWidth >= NARROWEST) return best;
  const columns = Math.max(1, Math.min(count, Math.floor(width / (NARROWEST + GAP))));
  return { columns, cardWidth: NARROWEST, scrolls: true };
}
