import { expect, test } from 'vitest';
import { CARD_RATIO } from '../ui/art';
import { TARGET, fitBoards, fitCards, fitMarket } from './layout';

test('eight boards of six slots keep their targets beside the piles of a small tablet', () => {
  const fit = fitBoards({ width: 490, height: 660 }, 8, 6);
  expect(fit).toMatchObject({ columns: 1, tiles: true, nameBeside: true });
  expect(fit.size).toBeGreaterThanOrEqual(TARGET);
});

test('a board of six slots keeps its targets on a phone', () => {
  expect(fitBoards({ width: 360, height: Infinity }, 1, 6).size).toBeGreaterThanOrEqual(TARGET);
});

test('cards are shown whole where their words can be read, and as pictures elsewhere', () => {
  expect(fitMarket({ width: 900, height: 950 }).tiles).toBe(false);
  expect(fitMarket({ width: 360, height: Infinity }).tiles).toBe(true);
});

test('a teller’s cards fill the screen without leaving it', () => {
  const { columns, size } = fitCards({ width: 1000, height: 560 }, 6, 10);
  expect(columns).toBe(3);
  expect(2 * size * CARD_RATIO + 10).toBeCloseTo(560, -1);
});
