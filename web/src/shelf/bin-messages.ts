import { de, localised } from '../i18n/locale.svelte';
import type { BinnedKind } from '../protocol';

type Names = Record<BinnedKind, (title: string, told: string) => string>;

const fr = {
  bin: 'Corbeille',
  how: 'Ce qui est ici peut être récupéré pendant 30 jours.',
  empty: 'La corbeille est vide.',
  names: {
    deck: (title) => `Paquet « ${title} »`,
    book: (title) => `Livre « ${title} »`,
    table: (code) => `Table ${code}`,
    shelf: (name) => (name ? `Étagère « ${name} »` : 'Étagère sans nom'),
    child: (name) => `${name} et ses histoires`,
    story: (name, told) => `Histoire ${de(name)} du ${told}`,
    group: (title) => `Groupe « ${title} »`,
    model: (title) => `Histoire modèle « ${title} »`,
    lesson: (title) => `Séance « ${title} »`,
  } as Names,
  deleted: (day: string) => `À la corbeille depuis le ${day}`,
  aged: (day: string) => `Durée de conservation dépassée le ${day}`,
  bringBack: 'Récupérer',
  bringAllBack: 'Tout récupérer',
  forGood: 'Supprimer pour de bon',
  sure: 'Ce sera définitif.',
  yes: 'Oui, supprimer',
};

const en: typeof fr = {
  bin: 'Bin',
  how: 'What is here can be brought back for 30 days.',
  empty: 'The bin is empty.',
  names: {
    deck: (title) => `Deck “${title}”`,
    book: (title) => `Book “${title}”`,
    table: (code) => `Table ${code}`,
    shelf: (name) => (name ? `Shelf “${name}”` : 'Unnamed shelf'),
    child: (name) => `${name} and their stories`,
    story: (name, told) => `${name}’s story of ${told}`,
    group: (title) => `Group “${title}”`,
    model: (title) => `Model story “${title}”`,
    lesson: (title) => `Lesson “${title}”`,
  },
  deleted: (day) => `In the bin since ${day}`,
  aged: (day) => `Became too old to keep on ${day}`,
  bringBack: 'Bring back',
  bringAllBack: 'Bring everything back',
  forGood: 'Delete for good',
  sure: 'This cannot be undone.',
  yes: 'Yes, delete',
};

export const t = localised({ fr, en });
