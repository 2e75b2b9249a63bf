import type { Kind } from '../protocol';
import type { Face } from './art';

export function sample(kind: Kind, picture: string, fr: string, en: string, interrupt = false): Face {
  return { kind, picture, label: { fr, en }, interrupt };
}

/** Cards that illustrate pages which have no table. */
export const SAMPLES = {
  witch: sample('character', 'witch', 'Une sorcière', 'A witch'),
  princess: sample('character', 'princess', 'Une princesse', 'A princess'),
  wolf: sample('character', 'wolf', 'Un loup', 'A wolf', true),
  key: sample('item', 'key', 'Une clé', 'A key'),
  boat: sample('item', 'boat', 'Un bateau', 'A boat'),
  fire: sample('item', 'fire', 'Un feu', 'A fire', true),
  forest: sample('place', 'forest', 'Une forêt', 'A forest'),
  lost: sample('aspect', 'lost', 'Perdu', 'Lost'),
  journey: sample('event', 'journey', 'Un voyage', 'A journey'),
  storm: sample('event', 'storm', 'Une tempête', 'A storm'),
  ending: {
    ...sample(
      'ending',
      '',
      'Ce qu’ils avaient cherché si loin les attendait à la maison.',
      'What they had gone so far to find had been waiting at home.',
    ),
    picture: null,
  },
};

/** One of each of La Fabrique's categories, in the order of a story. */
export const BUILDER_SAMPLES = {
  winter: sample('time', 'winter', 'En hiver', 'In winter'),
  forest: sample('place', 'forest', 'Dans la forêt', 'In the forest'),
  dragon: sample('character', 'dragon', 'Un dragon', 'A dragon'),
  hole: sample('problem', 'hole', 'Tomber dans un trou', 'Falling down a hole'),
  ladder: sample('solution', 'ladder', 'Une échelle', 'A ladder'),
};
