import { expect, test } from 'vitest';
import type { CardId, Kind } from '../../../protocol';
import { BACK_ROW, FRONT_ROW, tableau } from './tableau';

const KINDS: Kind[] = ['character', 'item', 'place', 'aspect', 'event'];
const [KING, WOLF, SWORD, KEY, RING, FOREST, SEA, TINY, STORM] = [0, 1, 100, 101, 102, 200, 201, 300, 400];

const stage = (...played: CardId[]) => tableau(played, (card) => KINDS[Math.floor(card / 100)] ?? 'ending');
const roles = (...played: CardId[]) =>
  stage(...played).actors.map(({ card, items, aspects }) => [card, ...items, ...aspects]);

test('the last place is the backdrop, and characters stay through a change of place', () => {
  expect(stage(FOREST, KING, SEA, WOLF)).toMatchObject({
    place: SEA,
    actors: [{ card: KING }, { card: WOLF }],
  });
});

test('an item and an aspect go to whoever came last', () => {
  expect(roles(KING, SWORD, WOLF, KEY, TINY)).toEqual([
    [KING, SWORD],
    [WOLF, KEY, TINY],
  ]);
});

test('they wait for the first character if nobody has come', () => {
  expect(roles(FOREST)).toEqual([]);
  expect(roles(SWORD, TINY)).toEqual([[undefined, SWORD, TINY]]);
  expect(roles(SWORD, TINY, KING)).toEqual([[KING, SWORD, TINY]]);
});

test('a third item takes the place of the first', () => {
  expect(roles(KING, SWORD, KEY, RING)).toEqual([[KING, KEY, RING]]);
});

test('an event lasts until the next card', () => {
  expect([stage(KING, STORM).event, stage(STORM, KING).event]).toEqual([STORM, undefined]);
});

test('a card that is played again has no twin', () => {
  expect(roles(KING, SWORD, WOLF, KING, SWORD)).toEqual([[WOLF], [KING, SWORD]]);
});

test('however many come, each of the front row has its own room between the curtains', () => {
  for (let count = 1; count <= 40; count++) {
    const { actors, room } = stage(...Array(count).keys());
    expect(actors).toHaveLength(Math.min(count, FRONT_ROW + BACK_ROW));
    expect(new Set(actors.map(({ x }) => x)).size).toBe(actors.length);
    expect(actors.at(-1)).toMatchObject({ card: count - 1, upstage: false });
    const front = actors.flatMap(({ x, upstage }) => (upstage ? [] : [x])).sort((a, b) => a - b);
    front.forEach((x, index) => {
      expect(Math.abs(x) + room / 2).toBeLessThan(40.01);
      expect(x - (front[index - 1] ?? -Infinity)).toBeGreaterThan(room - 0.01);
    });
  }
});
