import { expect, test } from 'vitest';
import type { BuilderRules } from '../protocol';
import { duration, QUICK } from './duration';

const minutes = (rules: Partial<BuilderRules>, boards = 5) => duration({ ...QUICK, ...rules }, boards);

test('the quick game goes straight to the stories, and the die takes longest', () => {
  expect(minutes({})).toEqual({ gathering: 0, whole: 10 });
  const slower = [
    minutes({ variants: [], rounds: 1 }),
    minutes({ variants: [], rounds: 3 }),
    minutes({ mode: 'draft', variants: [] }),
    minutes({ mode: 'draft', variants: ['two_solutions', 'all_boards'] }),
  ].map((one) => one?.gathering ?? 0);
  expect(slower).toEqual([...new Set(slower)].sort((one, other) => one - other));
  expect(slower[0]).toBeGreaterThan(0);
});

test('what cannot be played has no duration', () => {
  expect(minutes({ mode: 'draft' })).toBeUndefined();
  expect(minutes({}, 9)).toBeUndefined();
});
