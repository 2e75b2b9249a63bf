import { familyAnswers, type Game } from '../game';
import { inSpentSentence } from './sentence';
import { t } from '../../tellers/messages';

/** What a beginner who plays against computers should know just now. Each lesson stops once it has been used. */
export function coach(game: Game): string | undefined {
  const { seats } = game.state.room;
  const hand = game.hands.length === 1 ? game.hands[0] : undefined;
  if (!hand || !game.session.sitter(hand.seat)?.beginner || !seats.some(({ computer }) => computer)) return;
  const { played, teller } = game.view;
  const own = played.filter(({ seat }) => seat === hand.seat);
  const count = (by: string | null): number => own.filter(({ interrupt }) => interrupt === by).length;
  if (teller === hand.seat) {
    if (hand.cards.length === 0) return t.coach.ending;
    if (inSpentSentence(game)) return;
    if (game.view.turn === 1 && played.length === 0) return t.coach.open;
    return [t.coach.tell, t.coach.goal][count(null)];
  }
  if (count('mention') === 0 && game.transcript.glow.length > 0) return t.coach.mention;
  if (count('family') === 0 && familyAnswers(hand).length > 0) return t.coach.family;
  return own.length === 0 ? t.coach.watch(game.name(hand.seat)) : undefined;
}
