import { expect, test } from 'vitest';
import { fitted } from './fit';

test('a long text is set smaller than a short one', () => {
  expect(fitted('Le roi', 100, 30, 16)).toBe(16);
  expect(fitted('Le roi qui ne voulait jamais se coucher avant minuit', 100, 30, 16)).toBeLessThan(16);
});

test('a box with no width yet gives the largest size', () => {
  expect(fitted('Le roi', 0, 0, 16)).toBe(16);
});
