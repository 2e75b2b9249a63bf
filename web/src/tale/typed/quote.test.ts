import { expect, test } from 'vitest';
import { shortened } from './quote';

test('a sentence of ordinary length is quoted whole', () => {
  expect(shortened(['Il vit ', 'un loup', ' dans le bois.']).join('')).toBe('Il vit un loup dans le bois.');
});

test('one that runs on is cut between words, around the card', () => {
  const quote = shortened(['alors '.repeat(60), 'un loup', ' ensuite'.repeat(60)]).join('');
  expect(quote).toMatch(/^… (alors )+un loup( ensuite)+…$/);
  expect(quote.length).toBeLessThan(200);
});
