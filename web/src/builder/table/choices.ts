import type { BuilderView, CardId, Seat } from '../../protocol';

export const ownerOf = (game: BuilderView, card: CardId): Seat | undefined =>
  game.boards.find((board) => board.slots.includes(card))?.seat;

/** Whether this card was taken from the child whose turn it is, who cannot have it back. */
export function isBarred({ phase, boards }: BuilderView, card: CardId): boolean {
  const board = boards.find(({ seat }) => phase.type === 'choose' && seat === phase.seat);
  return board !== undefined && board.lost.includes(card) && !board.slots.includes(card);
}
