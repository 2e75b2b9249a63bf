import { expect, test } from 'vitest';
import { collisions } from './collisions.js';

test.each([
  ['README.md', 'readme.md'],
  ['ui/Art.ts', 'ui/art.ts'],
  ['ui/Notices.svelte', 'ui/notices.svelte.ts'],
  ['ui/Fan.svelte', 'ui/Fan.svelte.js'],
  ['ui/art.js', 'ui/art.ts'],
  ['caf\u00e9.md', 'cafe\u0301.md'],
])('%s collides with %s', (one, other) => {
  expect(collisions([one, 'main.ts', other])).toEqual([[one, other]]);
});

test('a folder collides with another, and with a module', () => {
  expect(collisions(['Docs/a.md', 'docs/b.md'])).toEqual([['Docs', 'docs']]);
  expect(collisions(['messages.ts', 'messages/index.ts'])).toEqual([['messages.ts', 'messages']]);
});

test('names that no import confuses pass', () => {
  const files = [
    'a/Draft.svelte',
    'a/draft.ts',
    'a/draft.test.ts',
    'b/draft.ts',
    'table.rs',
    'table/seat.rs',
  ];
  expect(collisions(files)).toEqual([]);
});
