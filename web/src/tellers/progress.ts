// What this device has won at solo play. The host judges each game, and this only keeps its word.

import type { GoalView, SoloChallenge, SoloGoal } from '../protocol';
import { recall, remember } from '../storage';

export const PATH: SoloChallenge[] = [
  ...(['first_card', 'three_cards', 'pass', 'mention', 'family', 'first_win'] as const),
  ...([
    'five_families',
    'long_sentences',
    'one_breath',
    'other_words',
    'three_interrupts',
    'masters',
  ] as const),
];

/** The fewest turns in which each day's hand was won. */
type Days = Record<number, number | undefined>;

const DAY = 86_400_000;

/** By the calendar on the wall, so that a new hand comes at midnight. */
export const dayOf = (date: Date): number =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;

export function met(): SoloChallenge[] {
  const kept = recall<unknown>('solo.met', []);
  return PATH.filter((challenge) => Array.isArray(kept) && kept.includes(challenge));
}

const days = (): Days => ({ ...recall<Days>('solo.days', {}) });

export const bestOn = (day: number): number | undefined => days()[day];

/** Today's hand may still be to play: the run is not broken before midnight. */
export function streak(today: number): number {
  const won = days();
  const last = won[today] ? today : today - 1;
  let count = 0;
  while (won[last - count]) count += 1;
  return count;
}

/** The first that is still to be met, from after this one and round to it. */
export function nextChallenge(after?: SoloChallenge): SoloChallenge | undefined {
  const [done, from] = [met(), after ? PATH.indexOf(after) + 1 : 0];
  return [...PATH.slice(from), ...PATH.slice(0, from)].find((one) => one !== after && !done.includes(one));
}

/** It may be told of one game many times. */
export function keep({ goal, outcome, turns }: Pick<GoalView, 'goal' | 'outcome' | 'turns'>): void {
  if (outcome !== 'met') return;
  if (goal.type === 'challenge') remember('solo.met', [...new Set([...met(), goal.challenge])]);
  else remember('solo.days', { ...days(), [goal.day]: Math.min(turns, bestOn(goal.day) ?? turns) });
}

export const asGoal = (challenge: SoloChallenge): SoloGoal => ({ type: 'challenge', challenge });
