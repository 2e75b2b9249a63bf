import { familyAnswers, type Game } from '../game';
import { inSpentSentence } from './sentence';
import type { Hand } from '../../protocol';
import { wordingOf } from '../../tellers/goals';
import { t } from '../../tellers/messages';

/** That of a beginner who plays against computers. */
export function coachedHand(game: Game): Hand | undefined {
  const hand = game.hands.length === 1 ? game.hands[0] : undefined;
  const isBeginner = hand && game.session.sitter(hand.seat)?.beginner;
  return isBeginner && game.state.room.seats.some(({ computer }) => computer) ? hand : undefined;
}

/** What they should know just now. A lesson on telling stops once it has been used; a glow is always explained. */
export function coach(game: Game): string | undefined {
  const hand = coachedHand(game);
  if (!hand) return;
  const { played, teller } = game.view;
  const own = played.filter(({ seat }) => seat === hand.seat);
  if (teller === hand.seat) {
    if (hand.cards.length === 0) return t.coach.ending;
    if (inSpentSentence(game)) return;
    if (game.goal?.goal.type === 'challenge' && !game.goal.outcome) return wordingOf(game.goal.goal)[2];
    if (game.view.turn === 1 && played.length === 0) return t.coach.open;
    return [t.coach.tell, t.coach.goal][own.filter(({ interrupt }) => interrupt === null).length];
  }
  if (game.transcript.glow.length > 0) return t.coach.mention;
  if (familyAnswers(hand).length > 0) return t.coach.family;
  return own.length === 0 ? t.coach.watch(game.name(hand.seat)) : undefined;
}
