// What a young teller hears. A phone talks over the table's tale, so it says little unless it is asked.

import { untrack } from 'svelte';
import { narratorOf, type Speech } from '../../narrator/narrator.svelte';
import type { CardId, Hand } from '../../protocol';
import { sound } from '../../ui/sound.svelte';
import type { Game } from '../game';
import type { Prompt } from './messages';
import { spoken } from './spoken';

export const narrator = narratorOf('tale');

/** Says what nobody asked to hear, unless the sound is off. Returns the way to stop it. */
export function announce(speech: Speech): (() => void) | undefined {
  return untrack(() => sound.muted) ? undefined : narrator.begin(speech);
}

const named = (game: Game, card: CardId): Speech => ({
  own: game.label(card),
  otherwise: spoken.askForHelp,
});

/** An ending in the hand comes after a warning, which leaves the time to lift the phone. */
export function cardSpeech(game: Game, card: CardId, mayPlay: boolean): Speech {
  const secret = game.card(card).kind === 'ending' && !mayPlay && !game.view.together;
  return [secret ? spoken.secret : '', named(game, card)];
}

/** The prompt in full, with the ending that it speaks of once that is no secret. */
export function promptSpeech(game: Game, { seat }: Hand, prompt: Prompt): Speech {
  const { phase, curtain } = game.view;
  if (prompt === 'discard') return [spoken.discard, spoken.keep];
  if (prompt === 'conclude' && phase.type === 'ending') return [spoken.conclude, named(game, phase.card)];
  if (prompt !== 'epilogue') return spoken[prompt];
  const endings = curtain?.find((call) => call.seat === seat)?.endings ?? [];
  return [spoken.epilogue, endings.map((card) => named(game, card))];
}

/** In place of a prompt that comes back at every turn. */
export function reminder(prompt: Prompt): Speech | undefined {
  if (prompt === 'tell') return spoken.tellAgain;
  return prompt === 'listen' || prompt === 'wait' ? '' : undefined;
}
