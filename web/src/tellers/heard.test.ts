import { afterEach, expect, test } from 'vitest';
import { forget, remember } from '../storage';
import { heardPatterns, hearPatterns } from './heard';

afterEach(() => forget('heard'));

test('a pattern that is heard again moves to the end', () => {
  hearPatterns([1, 2, 3]);
  hearPatterns([2, 4]);
  expect(heardPatterns()).toEqual([1, 3, 2, 4]);
});

test('the oldest are forgotten first', () => {
  hearPatterns(Array.from({ length: 510 }, (_, id) => id));
  expect([heardPatterns().length, heardPatterns()[0]]).toEqual([500, 10]);
});

test('damaged storage never stops a deal', () => {
  remember('heard', [7, 'a', -1, 1.5, 70_000]);
  expect(heardPatterns()).toEqual([7]);
  remember('heard', 'seven');
  expect(heardPatterns()).toEqual([]);
});
