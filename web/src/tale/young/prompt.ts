import type { Hand } from '../../protocol';
import { mayDiscard, type Game } from '../game';
import type { Prompt } from './messages';

/** What a young teller is to do now. It does not change with the beat, so it can be said aloud when it changes. */
export function youngPrompt({ view, over }: Game, hand: Hand): Prompt | undefined {
  const { phase, vote, together, held_for: heldFor } = view;
  const tells = view.teller === hand.seat;
  if (over)
    return view.curtain?.some(({ seat, may_tell }) => seat === hand.seat && may_tell)
      ? 'epilogue'
      : undefined;
  if (view.paused || view.waiting) return undefined;
  if (heldFor === hand.seat) return 'find';
  if (vote || heldFor !== undefined) return 'wait';
  if (phase.type === 'ending') return tells ? 'conclude' : 'applaud';
  if (mayDiscard(hand)) return 'discard';
  if (hand.cards.length > 0) return tells ? 'tell' : 'listen';
  if (together?.hands.some(({ cards }) => cards.length > 0)) return tells ? 'handOn' : undefined;
  return tells || together ? 'ending' : undefined;
}
