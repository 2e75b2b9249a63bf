// A drawing as it is being made. Places and sizes are in thousandths of the sheet's width.

export const WIDTH = 1000;

export type Brush = 'crayon' | 'brush' | 'rainbow' | 'eraser';

export interface Stroke {
  brush: Brush;
  colour: string;
  /** Each x followed by its y. */
  points: number[];
}

export interface Sticker {
  /** One of `STICKERS`. */
  sticker: string;
  /** Its middle. */
  x: number;
  y: number;
  size: number;
}

export type Mark = Stroke | Sticker;

/** One of La Fabrique's scenes, or a JPEG as a data URL with its height. */
export type Backdrop = { scene: string } | { photo: string; height: number };

export interface Drawing {
  backdrop?: Backdrop;
  /** From back to front. */
  marks: Mark[];
}

export const BLANK: Drawing = { marks: [] };

const SIZES = [110, 170, 250, 360, 500, 700];
const FIRST_SIZE = 360;

export const isSticker = (mark: Mark): mark is Sticker => 'sticker' in mark;

export const heightOf = ({ backdrop }: Drawing): number =>
  backdrop && 'photo' in backdrop ? backdrop.height : WIDTH;

export const withMark = (drawing: Drawing, mark: Mark): Drawing => ({
  ...drawing,
  marks: [...drawing.marks, mark],
});

export const without = (drawing: Drawing, mark: Mark): Drawing => ({
  ...drawing,
  marks: drawing.marks.filter((other) => other !== mark),
});

/** Near the middle, and never quite on the last one. */
export function withSticker(drawing: Drawing, sticker: string): Drawing {
  const count = drawing.marks.filter(isSticker).length;
  const [turn, reach] = [count * 2.4, count === 0 ? 0 : 0.25];
  const x = Math.round(WIDTH * (0.5 + reach * Math.cos(turn)));
  const y = Math.round(heightOf(drawing) * (0.5 + reach * Math.sin(turn)));
  return withMark(drawing, { sticker, x, y, size: FIRST_SIZE });
}

/** The one in front, if several are there. */
export function stickerAt({ marks }: Drawing, x: number, y: number): Sticker | undefined {
  return marks
    .filter(isSticker)
    .reverse()
    .find((one) => Math.max(Math.abs(one.x - x), Math.abs(one.y - y)) <= one.size / 2);
}

/** Its middle stays on the sheet, so that it can be picked up again. */
export function moved(drawing: Drawing, sticker: Sticker, x: number, y: number): Sticker {
  const within = (place: number, most: number): number => Math.round(Math.min(most, Math.max(0, place)));
  return { ...sticker, x: within(x, WIDTH), y: within(y, heightOf(drawing)) };
}

/** Undefined at the smallest or the largest. */
export function resized(sticker: Sticker, steps: 1 | -1): Sticker | undefined {
  const size = SIZES[SIZES.indexOf(sticker.size) + steps];
  return size === undefined ? undefined : { ...sticker, size };
}
