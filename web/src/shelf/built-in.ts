import type { Answer } from '../net/api';
import type { Deck, GameKind, Kind, ShelfDeck, ShelfItem } from '../protocol';
import type { Face } from '../ui/art';
import { BUILDER_SAMPLES, sample, SAMPLES } from '../ui/samples';
import { ask, put } from './api';

export const BUILT_IN: Record<string, { game: GameKind; cover: Face[] }> = {
  tale: { game: 'tale', cover: [SAMPLES.witch, SAMPLES.forest, SAMPLES.key] },
  'tale-extra': { game: 'tale', cover: [] },
  'tale-sea': {
    game: 'tale',
    cover: [
      sample('place', 'lighthouse', 'Un phare', 'A lighthouse'),
      sample('event', 'rainbow', 'Un arc-en-ciel', 'A rainbow'),
      sample('character', 'whale', 'Une baleine', 'A whale'),
    ],
  },
  'tale-shivers': {
    game: 'tale',
    cover: [
      sample('aspect', 'haunted', 'Hanté', 'Haunted'),
      sample('item', 'pumpkin', 'Une citrouille', 'A pumpkin'),
      sample('character', 'owl', 'Un hibou', 'An owl'),
    ],
  },
  builder: {
    game: 'builder',
    cover: [BUILDER_SAMPLES.dragon, BUILDER_SAMPLES.winter, BUILDER_SAMPLES.forest],
  },
};

export const KINDS: Record<GameKind, Kind[]> = {
  tale: ['character', 'item', 'place', 'aspect', 'event', 'ending'],
  builder: ['time', 'place', 'character', 'problem', 'solution', 'feeling'],
};

export function createDeck(deck: ShelfDeck): Promise<Answer<ShelfItem>> {
  return put('POST', 'shelf/decks', deck);
}

export async function copyBuiltIn(name: string, title: string): Promise<Answer<ShelfItem>> {
  const { value, trouble } = await ask<Deck>('GET', `decks/${name}`);
  return trouble ? { trouble } : createDeck({ title, ...value });
}
