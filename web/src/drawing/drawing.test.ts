import { expect, test } from 'vitest';
import { BLANK, moved, resized, stickerAt, withSticker, type Sticker } from './drawing';

test('stickers that are never moved can each be picked up again', () => {
  const drawing = ['cat', 'dog', 'fox', 'owl', 'sun', 'star'].reduce(withSticker, BLANK);
  for (const sticker of drawing.marks as Sticker[])
    expect(stickerAt(drawing, sticker.x, sticker.y)).toBe(sticker);
  expect(stickerAt(drawing, 5, 5)).toBeUndefined();
});

test('a sticker cannot be dragged off the sheet, or shrunk to nothing', () => {
  const drawing = withSticker({ backdrop: { photo: '', height: 700 }, marks: [] }, 'cat');
  const cat = drawing.marks[0] as Sticker;
  expect(moved(drawing, cat, -50, 900)).toMatchObject({ x: 0, y: 700 });
  expect(resized(cat, -1)?.size).toBeLessThan(cat.size);
  expect(resized({ ...cat, size: 110 }, -1)).toBeUndefined();
});
