// How long a game is likely to take. `crates/builder-rules/tests/builder/durations.rs` counts its moves with `simulate`.

import type { BuilderMode, BuilderRules, BuilderVariant } from '../protocol';
import { combinations, rollsAndTurns } from './durations.json';

/** Our own guesses at a child's pace. */
const SECONDS = { roll: 5, turn: 15, story: 120 };
const COUNTS: Record<string, number[][] | undefined> = rollsAndTurns;

export const MOST_BOARDS = rollsAndTurns.draft.length;

/** The stories follow the deal at once. */
export const QUICK = { mode: 'deal', variants: ['no_trading'], rounds: 1 } satisfies Partial<BuilderRules>;

/** The sets of variants that a game can be played with, for a page that has no table to ask. */
export function combinationsOf(mode: BuilderMode): BuilderVariant[][] {
  return combinations[mode] as BuilderVariant[][];
}

export interface Duration {
  /** Until the first story. */
  gathering: number;
  whole: number;
}

/** In minutes. Nothing, for variants that do not go together. */
export function duration(
  { mode, variants, rounds, parts }: BuilderRules,
  boards: number,
): Duration | undefined {
  const trades = mode === 'deal' && !variants.includes('no_trading');
  const name = [
    mode,
    ...[...variants].sort(),
    ...(trades ? [rounds] : []),
    ...(parts === 3 ? ['three'] : []),
  ].join(' ');
  const [rolls, turns] = COUNTS[name]?.[boards - 1] ?? [];
  if (rolls === undefined || turns === undefined) return undefined;
  const gathering = Math.ceil((rolls * SECONDS.roll + turns * SECONDS.turn) / 60);
  return { gathering, whole: gathering + Math.ceil((boards * SECONDS.story) / 60) };
}
