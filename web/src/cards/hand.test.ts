import { expect, test } from 'vitest';
import { cardsIn } from './code';
import { after, pickUp, takenBack, type Hand, type Move } from './hand';

const DEALT = pickUp({
  deal: 1,
  place: 1,
  share: { hand: [1, 2, 3], endings: [10, 11], story_pile: [4, 5], ending_pile: [12, 13] },
});
const DRAW: Move = { type: 'draw' };

const played = (...moves: Move[]) => moves.reduce((hand, move) => after(hand, move), DEALT);
const everyCard = ({ piles }: Hand) => [...cardsIn(piles), ...piles.out].sort();

test('a card is drawn from the top of the pile', () => {
  expect(played(DRAW).piles).toMatchObject({ hand: [1, 2, 3, 5], story_pile: [4] });
});

test('an empty pile is remade from the cards played and discarded, and no other', () => {
  const hand = played({ type: 'play', card: 1 }, { type: 'discard', card: 3 }, DRAW, DRAW, {
    type: 'remake',
  });
  expect([...hand.piles.story_pile].sort()).toEqual([1, 3]);
  expect(hand.piles).toMatchObject({ hand: [2, 5, 4], out: [] });
});

test('a refused ending goes under the spare ones, and the other ending stays', () => {
  const { piles } = played({ type: 'tell', card: 11 }, { type: 'change_ending', card: 11 });
  expect(piles).toMatchObject({ endings: [10, 13], ending_pile: [11, 12], told: null });
});

test('a move that finds no card changes nothing', () => {
  const hand = played({ type: 'play', card: 1 });
  expect(after(hand, { type: 'play', card: 1 })).toBe(hand);
  const empty = played(DRAW, DRAW);
  expect(after(empty, DRAW)).toBe(empty);
  expect(after(empty, { type: 'remake' })).toBe(empty);
  expect(takenBack(DEALT)).toBe(DEALT);
});

test('whatever is tapped, each card is in one place and the move can be taken back', () => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const types = ['play', 'discard', 'tell', 'change_ending', 'draw', 'remake'] as const;
  const moves = types.flatMap((type) => everyCard(DEALT).map((card): Move => ({ type, card })));
  let hand = DEALT;
  for (let step = 0; step < 2000; step++) {
    const next = after(hand, moves[Math.floor(random() * moves.length)] ?? DRAW, random);
    expect(everyCard(next)).toEqual(everyCard(DEALT));
    if (next !== hand) expect(takenBack(next).piles).toEqual(hand.piles);
    hand = next;
  }
  expect(hand.past).toHaveLength(20);
});
