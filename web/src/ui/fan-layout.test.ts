import { expect, test } from 'vitest';
import { GAP, layOut } from './fan-layout';

test('a hand fits its box, or else scrolls with cards that can still be read', () => {
  for (let count = 1; count <= 40; count++) {
    for (const [width, height] of [
      [346, 200],
      [346, 330],
      [1000, 260],
    ]) {
      const { columns, cardWidth, scrolls } = layOut(count, width, height);
      expect(columns * (cardWidth + GAP)).toBeLessThanOrEqual(width);
      expect(cardWidth).toBeGreaterThanOrEqual(54);
      if (!scrolls)
        expect(Math.ceil(count / columns) * (cardWidth * (352 / 252) + GAP)).toBeLessThanOrEqual(height);
    }
  }
});

test('ten cards on a small phone make two rows of five', () => {
  expect(layOut(10, 346, 200)).toMatchObject({ columns: 5, scrolls: false });
});

test('a little more height does not rearrange the hand', () => {
  expect([300, 430].map((height) => layOut(7, 378, height).columns)).toEqual([4, 4]);
});
