import { counted, localised } from '../../i18n/locale.svelte';
import type { Reason } from './read';

const fr = {
  list: 'Prénoms ou liste de classe',
  example: 'Léa\nTom\nZoé',
  how: 'Un texte collé reste dans cette page. Seuls prénoms et mois de naissance sont enregistrés.',
  file: 'Ouvrir un fichier',
  fileHow: 'XLSX, ODS ou CSV. Le serveur n’en garde rien.',
  emptyFile: 'Ce fichier est vide.',
  whichSheet: 'Quelle feuille ?',
  whichOfTwo: 'Cette liste peut se lire de plusieurs façons. Où sont les prénoms ?',
  whichNames: 'Où sont les prénoms ?',
  whichDates: 'Comment lire les dates ?',
  readOtherwise: 'Lire la liste autrement',
  children: (count: number) => counted(count, 'enfant'),
  strayQuote: (line: number) =>
    `Ligne ${line}, un guillemet (") est seul ou mal placé. Effacez-le pour que toute la liste soit lue.`,
  tooMany: (max: number) => `Ajoutez ${max} enfants au plus à la fois.`,
  summary: (added: number, followed: number, leftOut: number) =>
    [
      added ? `${counted(added, 'enfant')} à ajouter` : 'Aucun enfant à ajouter',
      followed && `${followed} déjà dans le suivi`,
      leftOut && counted(leftOut, 'ligne laissée de côté', 'lignes laissées de côté'),
    ]
      .filter(Boolean)
      .join(' · '),
  followed: (name: string) => `Déjà dans le suivi : ${name}`,
  leftOut: {
    title: 'De côté : titre ou en-tête',
    no_name: 'De côté : aucun prénom trouvé',
    repeat: 'De côté : ligne en double',
    removed: 'De côté : à votre demande',
  } satisfies Record<Reason | 'removed', string>,
  pseudonymOf: (number: number) => `Prénom ou surnom ${number}`,
  addAnyway: (name: string) => `Ajouter quand même : ${name}`,
};

const en: typeof fr = {
  list: 'Names, or a class list',
  example: 'Mia\nTom\nZoe',
  how: 'What you paste stays in this page. Only first names and months of birth are saved.',
  file: 'Open a file',
  fileHow: 'XLSX, ODS or CSV. The server keeps none of it.',
  emptyFile: 'This file is empty.',
  whichSheet: 'Which sheet?',
  whichOfTwo: 'This list can be read in more than one way. Which are the first names?',
  whichNames: 'Which are the first names?',
  whichDates: 'Which way do the dates read?',
  readOtherwise: 'Read the list another way',
  children: (count) => counted(count, 'child', 'children'),
  strayQuote: (line) =>
    `On line ${line}, a quotation mark (") is alone or out of place. Delete it, so that the whole list is read.`,
  tooMany: (max) => `Add ${max} children at most at a time.`,
  summary: (added, followed, leftOut) =>
    [
      added ? `${counted(added, 'child', 'children')} to add` : 'No child to add',
      followed && `${followed} already in the follow-up`,
      leftOut && `${counted(leftOut, 'line')} left out`,
    ]
      .filter(Boolean)
      .join(' · '),
  followed: (name) => `Already in the follow-up: ${name}`,
  leftOut: {
    title: 'Left out: a title or headings',
    no_name: 'Left out: no first name found',
    repeat: 'Left out: the same line again',
    removed: 'Left out: as you asked',
  },
  pseudonymOf: (number) => `First name or nickname ${number}`,
  addAnyway: (name) => `Add anyway: ${name}`,
};

export const t = localised(
  { fr, en },
  {
    fr: {
      fileHow: 'XLSX, ODS ou CSV. Le fichier ne quitte pas cet appareil.',
    },
    en: {
      fileHow: 'XLSX, ODS or CSV. The file does not leave this device.',
    },
  },
);
