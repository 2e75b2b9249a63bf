import { beforeEach, expect, test } from 'vitest';
import { forget, remember } from '../storage';
import { asGoal, bestOn, dayOf, keep, met, nextChallenge, PATH, streak } from './progress';

const win = (day: number, turns = 3) => keep({ goal: { type: 'daily', day }, outcome: 'met', turns });

beforeEach(() => ['solo.met', 'solo.days'].forEach(forget));

test('only a challenge that the host says is met is kept, and once', () => {
  keep({ goal: asGoal('first_card'), outcome: 'over', turns: 1 });
  for (const turns of [1, 2]) keep({ goal: asGoal('pass'), outcome: 'met', turns });
  expect(met()).toEqual(['pass']);
  expect([nextChallenge(), nextChallenge('three_cards'), nextChallenge('masters')]).toEqual([
    'first_card',
    'mention',
    'first_card',
  ]);
  remember('solo.met', PATH);
  expect(nextChallenge()).toBeUndefined();
});

test('a day keeps its best, and a run lasts until a whole day is missed', () => {
  for (const turns of [4, 2, 5]) win(10, turns);
  for (const day of [7, 9]) win(day);
  expect(bestOn(10)).toBe(2);
  expect([10, 11, 12].map(streak)).toEqual([2, 2, 0]);
});

test('a day runs from midnight to midnight where the player is', () => {
  expect([new Date(2027, 0, 1, 0, 1), new Date(2027, 0, 1, 23, 59)].map(dayOf)).toEqual([20_819, 20_819]);
});

test('what is stored may be anything', () => {
  remember('solo.met', 'pass');
  remember('solo.days', null);
  expect([met(), streak(1)]).toEqual([[], 0]);
});
