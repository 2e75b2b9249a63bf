import { expect, test } from 'vitest';
import type { BuilderView } from '../../protocol';
import { t } from '../messages';
import type { Play } from '../play.svelte';
import { instruction } from './instruction';

const play = { player: (seat: number) => ({ name: ['Léa', 'Tom'][seat] }) } as Play;
const ending = (boards: number, ...variants: string[]): string =>
  instruction(play, {
    phase: { type: 'tell', seat: 0 },
    rules: { mode: 'draft', variants },
    boards: Array.from({ length: boards }),
    news: { type: 'took', seat: boards - 1, card: 0 },
  } as BuilderView).text;

test('the table is told why the piles fill its gaps, and only when they do', () => {
  expect(ending(2)).toBe(t.firstFull('Tom'));
  expect(ending(2, 'two_solutions')).toBe(t.firstFull('Tom'));
  for (const text of [ending(1), ending(2, 'all_boards'), ending(2, 'in_order')])
    expect(text).toBe(t.boardsFull);
});
