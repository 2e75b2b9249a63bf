import { counted, localised } from '../i18n/locale.svelte';
import type { Fading, StoryKind, StoryManner, StoryTally } from '../protocol';

/** Those that are a child's own. */
export const OWN_KINDS = ['retelling', 'invention'] as const satisfies StoryKind[];
export type OwnKind = (typeof OWN_KINDS)[number];

const fr = {
  kind: 'Type de récit',
  one: { model: 'Modèle', retelling: 'Rappel', invention: 'Invention' } satisfies Record<StoryKind, string>,
  many: { model: 'Modèles', retelling: 'Rappels', invention: 'Inventions' },
  meanings: {
    model: 'Une histoire racontée à l’enfant. Elle n’entre dans aucun de ses chiffres.',
    retelling: 'L’enfant raconte une histoire déjà entendue.',
    invention: 'L’enfant invente son histoire.',
  },
  fadings: {
    pictures: 'avec les images',
    pictograms: 'avec les pictogrammes',
    nothing: 'de mémoire',
  } satisfies Record<Fading, string>,
  pointed: 'Racontée en montrant des images',
  notCounted: 'Pas comptée',
  tally: ({ retellings, inventions, pointed }: StoryTally) =>
    `${counted(retellings, 'rappel')} · ${counted(inventions, 'invention')}` +
    (pointed ? `, dont ${pointed} en images` : ''),
};

const en: typeof fr = {
  kind: 'Kind of story',
  one: { model: 'Model', retelling: 'Retelling', invention: 'Invention' },
  many: { model: 'Models', retelling: 'Retellings', invention: 'Inventions' },
  meanings: {
    model: 'A story told to the child. It is in none of their figures.',
    retelling: 'The child tells a story that they have heard.',
    invention: 'The child makes the story up.',
  },
  fadings: { pictures: 'with the pictures', pictograms: 'with the pictograms', nothing: 'from memory' },
  pointed: 'Told by pointing',
  notCounted: 'Not counted',
  tally: ({ retellings, inventions, pointed }) =>
    `${counted(retellings, 'retelling')} · ${counted(inventions, 'invention')}` +
    (pointed ? `, ${pointed} by pointing` : ''),
};

export const kinds = localised({ fr, en });

/** `Rappel avec les images`. */
export const describeManner = ({ kind, fading }: StoryManner): string =>
  fading ? `${kinds.one[kind]} ${kinds.fadings[fading]}` : kinds.one[kind];
