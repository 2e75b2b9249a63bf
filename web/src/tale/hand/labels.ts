import type { Action } from '../../protocol';
import { t } from '../messages';

/** The button for something that can be done with a card. */
export function actionLabel(action: Action): string {
  if (action.type === 'interrupt') return action.by === 'family' ? t.byFamily : t.byMention;
  if (action.type === 'trade_ending') return t.tradeEnding;
  if (action.type === 'play_ending') return t.playEnding;
  return action.type === 'discard' ? t.discard : t.play;
}
