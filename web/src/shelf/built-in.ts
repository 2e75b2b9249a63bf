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
  'builder-polar': {
    game: 'builder',
    cover: [
      sample('place', 'polar-iceberg', 'Sur un iceberg', 'On an iceberg'),
      sample('solution', 'polar-sleigh', 'Un traîneau', 'A sleigh'),
      sample('character', 'polar-penguin', 'Un manchot', 'A penguin'),
    ],
  },
  'builder-farm': {
    game: 'builder',
    cover: [
      sample('place', 'farm-mill', 'Au moulin', 'At the windmill'),
      sample('solution', 'farm-tractor', 'Un tracteur', 'A tractor'),
      sample('character', 'farm-hen', 'Une poule', 'A hen'),
    ],
  },
  'builder-castle': {
    game: 'builder',
    cover: [
      sample('place', 'castle-carriage', 'Dans un carrosse', 'In a carriage'),
      sample('solution', 'castle-shield', 'Un bouclier', 'A shield'),
      sample('character', 'castle-wizard', 'Un magicien', 'A wizard'),
    ],
  },
  'builder-space': {
    game: 'builder',
    cover: [
      sample('place', 'space-rocket', 'Dans une fusée', 'In a rocket'),
      sample('solution', 'space-telescope', 'Un télescope', 'A telescope'),
      sample('character', 'space-martian', 'Une Martienne', 'A Martian'),
    ],
  },
};

/** La Fabrique's themed decks. */
export const THEMES = Object.keys(BUILT_IN).filter((name) => name.startsWith('builder-'));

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
