import { expect, test } from 'vitest';
import { Cutter } from './cutter';
import { recorderOf } from './recorders';

function telling() {
  const cuts: (string | undefined)[] = [];
  const cutter = new Cutter((target) => cuts.push(target?.spot));
  const aim = (spot: string, seat = 0) => cutter.aim({ story: 'story', spot, seat, name: '' });
  const hear = (level: number, tenths: number) => Array.from({ length: tenths }, () => cutter.hear(level));
  aim('first');
  hear(0.8, 10);
  return { cuts, cutter, aim, hear };
}

test('a card ends its page at the next breath, even in a noisy room', () => {
  const { cuts, aim, hear } = telling();
  aim('second');
  hear(0.3, 2);
  hear(0.7, 5);
  expect(cuts).toEqual(['first']);
  aim('second');
  hear(0.3, 3);
  expect(cuts).toEqual(['first', 'second']);
});

test('a teller who takes no breath is cut after three seconds', () => {
  const { cuts, aim, hear } = telling();
  aim('second');
  hear(0.8, 30);
  expect(cuts).toEqual(['first', 'second']);
});

test('of two cards in one breath, each has some of it', () => {
  const { cuts, aim, hear } = telling();
  aim('second');
  aim('third');
  expect(cuts).toEqual(['first', 'second']);
  hear(0, 3);
  expect(cuts).toEqual(['first', 'second', 'third']);
});

test('another teller, or a vote, cuts at once', () => {
  const { cuts, cutter, aim, hear } = telling();
  aim('second');
  aim('other', 1);
  cutter.aim(undefined);
  hear(0, 5);
  expect(cuts).toEqual(['first', 'other', undefined]);
});

test('one microphone records a teller: their own, or else the first in the middle', () => {
  const ready = (['own', 'table', 'table'] as const).map((purpose, device) => ({ device, purpose }));
  expect([0, 2, 3].map((teller) => recorderOf(teller, ready)?.device)).toEqual([0, 2, 1]);
  expect(recorderOf(3, ready.slice(0, 1))).toBeUndefined();
});
