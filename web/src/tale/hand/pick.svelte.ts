import type { CardId, Hand } from '../../protocol';
import type { Game } from '../game';

export interface Picked {
  card: CardId | undefined;
}

/**
 * The card that a player is looking at. A pick lasts one turn, since its button must not change its meaning under a
 * finger, and it ends with a dispute, since a question for the table must not open behind a card.
 */
export function pick(game: () => Game, hand: () => Hand): Picked {
  let picked: { card: CardId; turn: number } | undefined = $state();
  $effect(() => {
    if (game().disputed) picked = undefined;
  });
  return {
    get card() {
      if (picked?.turn !== game().view.turn) return undefined;
      return [...hand().cards, ...hand().endings].includes(picked.card) ? picked.card : undefined;
    },
    set card(card) {
      picked = card === undefined ? undefined : { card, turn: game().view.turn };
    },
  };
}
