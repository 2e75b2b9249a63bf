import { expect, test } from 'vitest';
import { plan, reconciled } from './draft';

test('only what changed is sent, counted in whole characters', () => {
  const stored = 'Un 🐉 dort. Fin.';
  expect(plan({ text: 'Un 🐉 rit. Fin.', known: [stored] }, stored)).toEqual({
    type: 'send',
    splice: { start: 5, end: 8, text: 'ri' },
    result: 'Un 🐉 rit. Fin.',
  });
});

test('a long paste goes in pieces that each fit in a message', () => {
  const text = `Début ${'🐉é'.repeat(6000)} fin`;
  let stored = 'Début fin';
  let pieces = 0;
  for (let next; (next = plan({ text, known: [stored] }, stored)).type === 'send'; pieces++) {
    expect(new TextEncoder().encode(JSON.stringify(next.splice)).length).toBeLessThan(15_000);
    stored = next.result;
  }
  expect([stored, pieces]).toEqual([text, 7]);
});

test('a piece that arrived just before a reload is not mistaken for someone else’s', () => {
  expect(plan({ text: 'abc', known: ['a', 'ab'] }, 'ab').type).toBe('send');
});

test('words written on another device are never overwritten unasked', () => {
  expect(plan({ text: 'Un loup', known: ['Un'] }, 'Un ogre')).toEqual({ type: 'conflict' });
});

test('where one of two texts holds the other, it is not repeated', () => {
  expect(reconciled({ text: 'Un loup', known: ['Un'] }, 'Un loup gris').text).toBe('Un loup gris');
  expect(reconciled({ text: 'Un loup gris', known: ['Un'] }, 'Un loup').text).toBe('Un loup gris');
});
