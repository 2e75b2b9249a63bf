import { expect, test } from 'vitest';
import { inRows, type Light, lit, step } from './scan';

const ROWS = [
  ['yes', 'no'],
  ['eats', 'runs', 'sees'],
];

function watch(from: Light, steps: number): string[] {
  let light = from;
  return Array.from({ length: steps }, () => {
    const shown = lit(ROWS, light).join(' ');
    light = step([2, 3], light);
    return shown;
  });
}

test('the rows light up in turn, for ever', () => {
  expect(watch({ row: 0 }, 3)).toEqual(['yes no', 'eats runs sees', 'yes no']);
});

test('a row that was opened by mistake closes after two rounds', () => {
  expect(watch({ row: 0, along: 0 }, 6)).toEqual(['yes', 'no', 'yes', 'no', 'yes no', 'eats runs sees']);
});

test('a light whose row has gone starts again from the top', () => {
  expect(watch({ row: 4, along: 2 }, 2)).toEqual(['', 'yes no']);
  expect(step([], { row: 0 })).toEqual({ row: 0 });
});

test('things of unequal heights are in one row, read from the left', () => {
  const boxes = {
    below: { top: 70, bottom: 130, left: 0 },
    tall: { top: 0, bottom: 64, left: 100 },
    short: { top: 8, bottom: 56, left: 0 },
  };
  expect(inRows<keyof typeof boxes>(['below', 'tall', 'short'], (name) => boxes[name])).toEqual([
    ['short', 'tall'],
    ['below'],
  ]);
});
