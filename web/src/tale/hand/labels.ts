import type { Action, CardId, Hand } from '../../protocol';
import type { Game } from '../game';
import { t } from '../messages';

/** The button for something that can be done with a card. */
export function actionLabel(action: Action, { view }: Game): string {
  if (action.type === 'interrupt') return action.by === 'family' ? t.byFamily : t.byMention;
  if (action.type === 'trade_ending') return t.tradeEnding;
  if (action.type === 'play_ending') return view.together ? t.tellEnding : t.playEnding;
  return action.type === 'discard' ? t.discard : t.play;
}

/** Why the server offers nothing for a card, as far as the view shows it. */
export function whyNot(game: Game, hand: Hand, card: CardId): string {
  const { paused, vote, phase, teller, together, held_for: heldFor } = game.view;
  if (together?.ending === card && together.hands.some(({ cards }) => cards.length > 0))
    return t.ourEndingLater;
  if (!together && hand.endings.includes(card) && (hand.cards.length > 0 || teller !== hand.seat))
    return t.endingLater;
  if (paused) return t.notWhile.paused;
  if (heldFor !== undefined) return t.notWhile.held;
  if (vote) return t.notWhile.vote;
  if (phase.type === 'interrupt' || phase.type === 'ending') return t.notWhile[phase.type];
  return (teller === hand.seat || together) && game.clock('beat') ? t.notWhile.beat : t.notNow;
}
