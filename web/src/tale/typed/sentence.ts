import type { Game } from '../game';

/** Whether the teller is still in a sentence that has its card. The server counts it so until the next begins. */
export function inSpentSentence(game: Game): boolean {
  return !!game.typed?.sentence_has_card && !/[.!?][\s»”"]*$/.test(game.transcript.text.slice(-8));
}
