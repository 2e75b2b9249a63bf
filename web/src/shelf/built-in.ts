import type { Answer } from '../net/api';
import type { Deck, GameKind, Kind, ShelfDeck, ShelfItem } from '../protocol';
import type { Face } from '../ui/art';
import { SAMPLES } from '../ui/samples';
import { ask, put } from './api';

const face = (kind: Kind, picture: string, fr: string, en: string): Face => ({
  kind,
  picture,
  label: { fr, en },
  interrupt: false,
});

export const BUILT_IN: Record<string, { game: GameKind; cover: Face[] }> = {
  tale: { game: 'tale', cover: [SAMPLES.witch, SAMPLES.forest, SAMPLES.key] },
  'tale-extra': { game: 'tale', cover: [] },
  builder: {
    game: 'builder',
    cover: [
      face('character', 'dragon', 'Un dragon', 'A dragon'),
      face('time', 'winter', 'En hiver', 'In winter'),
      face('place', 'forest', 'Dans la forêt', 'In the forest'),
    ],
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
