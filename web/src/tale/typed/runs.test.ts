import { expect, test } from 'vitest';
import type { Mark, Piece } from '../../protocol';
import { lastSentences, runs, type Run } from './runs';

const piece = (seat: number, text: string, ends = false): Piece => ({ seat, text, ends });
const mark = (card: number, start: number, end: number): Mark => ({
  card,
  seat: 0,
  words: { start, end },
  interrupt: false,
});

/** `<1>` opens a passage, `*` marks a card's words and `[7]` is a card. */
function drawn(all: Run[]): string {
  const draw = ({ opens, text, named, cards }: Run): string =>
    `${opens === undefined ? '' : `<${opens}>`}${named ? `*${text}*` : text}${cards.map(({ card }) => `[${card}]`).join('')}`;
  return all.map(draw).join('');
}

test('a card follows its words, counted as the server counts them', () => {
  expect(drawn(runs([piece(0, '🐉 Le roi dort')], [mark(7, 6, 9)], 0))).toBe('<0>🐉 Le *roi*[7] dort');
});

test('nothing is set into a word that two tellers share', () => {
  const pieces = [piece(0, 'Un drag'), piece(1, 'on, vert')];
  const all = runs(pieces, [mark(7, 3, 7)], 0);
  expect(drawn(all)).toBe('<0>Un *drag**on*[7], <1>vert');
  expect(all.map(({ seat }) => seat)).toEqual([0, 0, 1, 1, 1]);
});

test('a page drawn in two parts has each card and each name once', () => {
  const pieces = [piece(0, 'Le roi\n', true), piece(0, 'Il dort')];
  const marks = [mark(1, 3, 6), mark(2, 7, 7), mark(3, 10, 14)];
  const split = lastSentences(pieces, 1);
  const parts = [...runs(pieces.slice(0, split), marks, 0), ...runs(pieces.slice(split), marks, 7, 0, true)];
  expect(drawn(parts)).toBe('<0>Le *roi*[1]\n[2]Il *dort*[3]');
});

test('French punctuation is kept off the start of a line', () => {
  expect(drawn(runs([piece(0, '« Au loup ! »')], [], 0))).toBe('<0>«\u00a0Au loup\u00a0!\u00a0»');
});
