/** Sizes that make the most of whatever screen the game is on. All are CSS pixels. */

import { CARD_RATIO } from '../ui/art';

const GAP = 6;
/** The smallest thing that a child is asked to tap. */
export const TARGET = 56;
/** Below this width a card's words are too small to help, so only its picture is shown. */
const READABLE = 84;
const SLOT_GAP = 3;
const NAME_ABOVE = 40;
const NAME_BESIDE = 76;

export interface Box {
  width: number;
  height: number;
}

export interface Fit {
  columns: number;
  /** The width of one card. */
  size: number;
  /** Whether cards are cut down to their square picture. */
  tiles: boolean;
}

export interface BoardsFit extends Fit {
  nameBeside: boolean;
  nameScale: number;
  padding: number;
  perRow: number;
}

const share = (length: number, parts: number, gap: number): number => (length - gap * (parts - 1)) / parts;

const largest = <T extends Fit>(fits: T[]): T =>
  fits.reduce((best, fit) => (fit.size > best.size ? fit : best));

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Whole cards in a grid, as large as they can be. */
export function fitCards(box: Box, count: number, gap: number, caption = 0): Fit {
  return largest(
    upTo(count).map((columns) => {
      const height = share(box.height, Math.ceil(count / columns), gap) - caption;
      const size = Math.min(share(box.width, columns, gap), height / CARD_RATIO);
      return { columns, size: Math.floor(size), tiles: false };
    }),
  );
}

/** Pictures of any shape in a grid. On a page that scrolls they are two to four abreast. */
export function fitTiles(box: Box, count: number, ratio: number, gap: number): Fit {
  const scrolling = count > 6 ? 4 : count > 4 ? 3 : 2;
  return largest(
    (box.height === Infinity ? [box.width > 600 ? 5 : scrolling] : upTo(count)).map((columns) => {
      const height = share(box.height, Math.ceil(count / columns), gap);
      const size = Math.min(share(box.width - 1, columns, gap), height / ratio);
      return { columns, size: Math.floor(size), tiles: true };
    }),
  );
}

/** Five piles, each above four cards. A pile's head is half as tall as a card is wide. */
export function fitMarket(box: Box): Fit {
  const across = share(box.width, 5, 2) - 8;
  const down = box.height - GAP * 7;
  const whole = Math.floor(Math.min(across, down / (4 * CARD_RATIO + 0.75)));
  if (whole >= READABLE) return { columns: 5, size: whole, tiles: false };
  const size = Math.max(TARGET, Math.floor(Math.min(across, down / 4.75)));
  return { columns: 5, size, tiles: true };
}

/** Boards that do not fit in the height keep their targets, and the page scrolls. */
export function fitBoards(box: Box, boards: number, slots: number): BoardsFit {
  const padding = box.width < 400 ? 4 : 6;
  const nameScale = box.width > 800 && box.height / boards > 100 ? 1.5 : 1;
  const fit = (columns: number, tiles: boolean, nameBeside: boolean, rows: number): BoardsFit => {
    const perRow = Math.ceil(slots / rows);
    const width = share(box.width, columns, GAP) - 2 * padding - (nameBeside ? NAME_BESIDE * nameScale : 0);
    const height =
      share(box.height, Math.ceil(boards / columns), GAP) -
      2 * padding -
      (nameBeside ? 0 : NAME_ABOVE * nameScale);
    const down = share(height, rows, SLOT_GAP) / (tiles ? 1 : CARD_RATIO);
    const size = Math.floor(Math.min(share(width, perRow, SLOT_GAP), Math.max(down, TARGET), 240));
    return { columns, size, tiles, nameBeside, nameScale, padding, perRow };
  };
  const best = (tiles: boolean, rows: number): BoardsFit =>
    largest(
      upTo(Math.min(boards, 3)).flatMap((columns) =>
        [true, false].map((beside) => fit(columns, tiles, beside, rows)),
      ),
    );
  const [line, folded] = [best(false, 1), best(false, 2)];
  // One line reads as a story does, so a board folds only for much larger cards.
  const whole = box.height < Infinity && folded.size > line.size * 1.2 ? folded : line;
  return whole.size >= READABLE ? whole : best(true, 1);
}
