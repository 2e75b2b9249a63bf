import { locale, localised } from '../i18n/locale.svelte';
import { explain, type Trouble } from '../i18n/problems';
import type { ShelfRefusal } from '../protocol';

type Wordings = { [R in ShelfRefusal as R['code']]: string | ((refusal: R) => string) };

/** Never under 0.1, which would read as nothing. */
export function megabytes(bytes: number): string {
  const options = { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 } as const;
  return Math.max(bytes / 1e6, 0.1)
    .toLocaleString(locale.lang, options)
    .replaceAll('\u202f', '\u00a0');
}

function wait(seconds: number): string {
  const [count, unit] = seconds > 90 ? [Math.ceil(seconds / 60), 'minute'] : [seconds, 'second'];
  return count.toLocaleString(locale.lang, { style: 'unit', unit, unitDisplay: 'long' });
}

const damage = localised(
  {
    fr: {
      words:
        'Ces données sont abîmées. Une sauvegarde peut être remise, depuis l’ordinateur qui fait tourner Veillée.',
    },
    en: { words: 'This data is damaged. A backup can be put back, from the computer that runs Veillée.' },
  },
  {
    fr: { words: 'Ces données sont abîmées. Si vous avez une copie de votre étagère, importez-la.' },
    en: { words: 'This data is damaged. If you have a copy of your shelf, import it.' },
  },
);

const fr: Wordings = {
  no_shelf: 'Votre étagère n’est pas ouverte sur cet appareil. Ouvrez-la avec son nom et sa phrase secrète.',
  shelf_in_bin: ({ by_operator }) =>
    by_operator
      ? 'Cette étagère a été retirée par la personne qui s’occupe du serveur.'
      : 'Cette étagère est dans la corbeille.',
  not_in_bin: 'Ceci n’est plus dans la corbeille.',
  wrong_ticket: 'Ce code n’est pas le bon, ou il a déjà servi. Il ne dure qu’un quart d’heure.',
  named: 'Cette étagère a un nom : elle ne s’ouvre qu’avec sa phrase secrète.',
  archive_sealed: 'Ce fichier est protégé par une phrase secrète.',
  wrong_archive_passphrase:
    'Cette phrase secrète n’ouvre pas ce fichier. Il faut celle que l’étagère avait le jour de l’export.',
  wrong_lock_code: 'Ce n’est pas le bon code.',
  lock_code_waits: ({ seconds }) => `Trop d’essais. Réessayez dans ${wait(seconds)}.`,
  no_such_item: 'Ceci n’est pas sur votre étagère. Pour le montrer à quelqu’un, utilisez « Partager ».',
  no_such_link: 'Ce lien ne mène plus nulle part : il a été retiré, ou il est incomplet.',
  item_changed: 'Une autre page vient d’y faire des changements. Enregistrez encore pour garder les vôtres.',
  picture_gone: 'Une photo n’est plus sur votre étagère. Envoyez-la de nouveau.',
  shelf_full: ({ max_bytes }) =>
    `Une étagère porte ${megabytes(max_bytes)} au plus, et sa corbeille autant. Supprimez un paquet ou une histoire pour faire de la place.`,
  shelves_full: ({ max_bytes }) =>
    `Les étagères de ce serveur sont pleines (${megabytes(max_bytes)}). Celles qui ont une phrase secrète ont de la place en plus ; sinon, prévenez la personne qui s’en occupe.`,
  file_too_large: ({ max_bytes }) => `C’est trop lourd : ${megabytes(max_bytes)} au plus.`,
  too_many_new_shelves: ({ per_minute }) =>
    `Pas plus de ${per_minute} nouvelles étagères par minute. Patientez un peu.`,
  too_many_wrong_passphrases: ({ per_minute }) =>
    `${per_minute} essais manqués en une minute : patientez un peu.`,
  wrong_passphrase: 'Ce nom et cette phrase secrète ne vont pas ensemble.',
  passphrase_length: ({ min, max }) => `Une phrase secrète a de ${min} à ${max} caractères.`,
  name_taken: 'Une autre étagère porte déjà ce nom. Protégez celle-ci sous un autre nom.',
  unnamed: 'Donnez d’abord un nom à cette étagère, ou vous ne pourrez plus l’ouvrir.',
  bad_deck: 'Rien n’a été changé. Voici ce qu’il faut corriger :',
  empty_deck: 'Ce paquet n’a pas encore de carte.',
  too_many_decks: ({ max }) => `Une table joue avec ${max} de vos paquets au plus.`,
  too_many_chapters: ({ max }) => `Un livre réunit ${max} histoires au plus.`,
  too_many_classes: ({ max }) => `Une étagère a ${max} classes au plus. Supprimez-en une.`,
  too_many_pupils: ({ max }) => `Une classe a ${max} enfants au plus.`,
  class_has_tables: 'Cette classe a déjà des tables.',
  tales_stand_alone: 'Seules les histoires de La Fabrique se réunissent en un livre.',
  not_an_archive: 'Ce fichier n’est pas une étagère exportée de Veillée, ou il est abîmé.',
  newer_archive: 'Ce fichier vient d’une Veillée plus récente. Il faut mettre celle-ci à jour.',
  needs_passphrase: 'Donnez d’abord un nom et une phrase secrète à votre étagère.',
  locked: 'Cet appareil est verrouillé, à cause des enfants. Déverrouillez d’abord le suivi.',
  not_in_follow_up: 'Ceci n’est pas, ou plus, dans le suivi de votre étagère.',
  too_many: ({ of, max }) =>
    ({
      children: `Une étagère suit ${max} enfants au plus.`,
      groups: `Une étagère a ${max} groupes au plus.`,
      lessons: `Une étagère a ${max} séances au plus.`,
      members: `Un groupe compte ${max} enfants au plus.`,
      targets: `Une séance a ${max} mots visés au plus.`,
      cards: `Une séance a ${max} cartes choisies au plus.`,
      goals: `Un enfant a ${max} objectifs au plus.`,
      models: `Une étagère a ${max} histoires modèles au plus.`,
    })[of],
  bad_month: ({ name }) => `${name} : ce mois de naissance n’existe pas, ou pas encore.`,
  bad_goal_count: ({ max }) => `Choisissez un nombre de 1 à ${max}.`,
  no_deck: 'Cochez au moins un paquet : une séance a besoin de cartes.',
  remark_too_long: ({ max }) => `L’objectif et « À la maison » ont chacun ${max} caractères au plus.`,
  model_gone:
    'L’histoire modèle de cette séance a été supprimée. Choisissez-en une autre, ou récupérez-la dans la corbeille.',
  empty_group: 'Ce groupe est vide.',
  note_too_long: ({ max }) => `Une note a ${max} caractères au plus.`,
  wrong_recovery_code: 'Ce nom et ce code de secours ne vont pas ensemble. Un code ne sert qu’une fois.',
  busy: 'Le serveur est très occupé. Réessayez dans un instant.',
  work_failed: 'Le serveur n’y est pas arrivé. Rien n’a été perdu.',
  picture_too_heavy: ({ max_bytes }) => `Cette image est trop lourde : ${megabytes(max_bytes)} au plus.`,
  picture_too_large: ({ max_megapixels }) =>
    `Cette image est trop grande : ${max_megapixels} mégapixels au plus. Une capture d’écran fera l’affaire.`,
  picture_format: ({ format }) =>
    format === 'HEIC'
      ? 'Cette photo est au format HEIC, que ce navigateur ne lit pas. Envoyez-la depuis la photothèque de l’iPhone, qui la convertit, ou exportez-la en JPEG.'
      : `Ce fichier est au format ${format}, que ce navigateur ne lit pas. Exportez-le en PNG ou en JPEG, ou faites-en une capture d’écran.`,
  not_a_picture: 'Ce fichier n’est pas une image. Choisissez un fichier JPEG, PNG ou WebP.',
  picture_damaged: 'Cette image est abîmée ou incomplète. Enregistrez-la de nouveau.',
};

const en: Wordings = {
  no_shelf: 'Your shelf is not open on this device. Open it with its name and passphrase.',
  shelf_in_bin: ({ by_operator }) =>
    by_operator ? 'This shelf was removed by whoever looks after the server.' : 'This shelf is in the bin.',
  not_in_bin: 'This is no longer in the bin.',
  wrong_ticket: 'That is not the code, or it has been used. It lasts only a quarter of an hour.',
  named: 'This shelf has a name: it opens only with its passphrase.',
  archive_sealed: 'This file is protected by a passphrase.',
  wrong_archive_passphrase:
    'That passphrase does not open this file. It takes the one that the shelf had on the day of the export.',
  wrong_lock_code: 'That is not the code.',
  lock_code_waits: ({ seconds }) => `Too many tries. Try again in ${wait(seconds)}.`,
  no_such_item: 'This is not on your shelf. To show it to someone, use “Share”.',
  no_such_link: 'This link leads nowhere: it was withdrawn, or part of it is missing.',
  item_changed: 'Another page has just changed this. Save again to keep your version.',
  picture_gone: 'A photo is no longer on your shelf. Upload it again.',
  shelf_full: ({ max_bytes }) =>
    `A shelf holds ${megabytes(max_bytes)} at most, and its bin as much again. Delete a deck or a story to make room.`,
  shelves_full: ({ max_bytes }) =>
    `This server’s shelves are full (${megabytes(max_bytes)}). Those with a passphrase have more room; otherwise, tell whoever looks after it.`,
  file_too_large: ({ max_bytes }) => `That is too large: ${megabytes(max_bytes)} at most.`,
  too_many_new_shelves: ({ per_minute }) => `No more than ${per_minute} new shelves a minute. Wait a little.`,
  too_many_wrong_passphrases: ({ per_minute }) => `${per_minute} wrong tries in a minute: wait a little.`,
  wrong_passphrase: 'That name and that passphrase do not go together.',
  passphrase_length: ({ min, max }) => `A passphrase has ${min} to ${max} characters.`,
  name_taken: 'Another shelf already has that name. Protect this one under another name.',
  unnamed: 'Give this shelf a name first, or you will not be able to open it again.',
  bad_deck: 'Nothing was changed. Here is what to mend:',
  empty_deck: 'This deck has no cards yet.',
  too_many_decks: ({ max }) => `A table plays with ${max} of your decks at most.`,
  too_many_chapters: ({ max }) => `A book holds ${max} stories at most.`,
  too_many_classes: ({ max }) => `A shelf has ${max} classes at most. Delete one.`,
  too_many_pupils: ({ max }) => `A class has ${max} children at most.`,
  class_has_tables: 'This class has tables already.',
  tales_stand_alone: 'Only La Fabrique’s stories can be bound into one book.',
  not_an_archive: 'This file is not a shelf exported from Veillée, or it is damaged.',
  newer_archive: 'This file comes from a newer Veillée. This one needs updating.',
  needs_passphrase: 'Give your shelf a name and a passphrase first.',
  locked: 'This device is locked, because of the children. Unlock the follow-up first.',
  not_in_follow_up: 'This is not, or no longer, in your shelf’s follow-up.',
  too_many: ({ of, max }) =>
    ({
      children: `A shelf follows ${max} children at most.`,
      groups: `A shelf has ${max} groups at most.`,
      lessons: `A shelf has ${max} lessons at most.`,
      members: `A group has ${max} children at most.`,
      targets: `A lesson has ${max} target words at most.`,
      cards: `A lesson has ${max} chosen cards at most.`,
      goals: `A child has ${max} goals at most.`,
      models: `A shelf has ${max} model stories at most.`,
    })[of],
  bad_month: ({ name }) => `${name}: that month of birth does not exist, or has not come yet.`,
  bad_goal_count: ({ max }) => `Choose a number from 1 to ${max}.`,
  no_deck: 'Tick at least one deck: a lesson needs cards.',
  remark_too_long: ({ max }) => `The aim and “At home” have ${max} characters each at most.`,
  model_gone: 'This lesson’s model story was deleted. Choose another, or bring it back from the bin.',
  empty_group: 'This group is empty.',
  note_too_long: ({ max }) => `A note has ${max} characters at most.`,
  wrong_recovery_code: 'That name and that recovery code do not go together. A code works only once.',
  busy: 'The server is very busy. Try again in a moment.',
  work_failed: 'The server could not do it. Nothing was lost.',
  picture_too_heavy: ({ max_bytes }) => `This picture is too large: ${megabytes(max_bytes)} at most.`,
  picture_too_large: ({ max_megapixels }) =>
    `This picture is too large: ${max_megapixels} megapixels at most. A screenshot of it will do.`,
  picture_format: ({ format }) =>
    format === 'HEIC'
      ? 'This photo is a HEIC file, which this browser cannot read. Upload it from the iPhone’s photo library, which converts it, or export it as JPEG.'
      : `This file is in the ${format} format, which this browser cannot read. Export it as PNG or JPEG, or take a screenshot of it.`,
  not_a_picture: 'This file is not a picture. Choose a JPEG, PNG or WebP file.',
  picture_damaged: 'This picture is damaged or incomplete. Save it again.',
};

const wordings = localised(
  { fr, en },
  {
    fr: {
      shelves_full: ({ max_bytes }) =>
        `Les étagères de ce navigateur sont pleines (${megabytes(max_bytes)}).`,
      busy: 'Veillée est très occupée. Réessayez dans un instant.',
      work_failed: 'Veillée n’y est pas arrivée. Rien n’a été perdu.',
    },
    en: {
      shelves_full: ({ max_bytes }) => `This browser’s shelves are full (${megabytes(max_bytes)}).`,
      busy: 'Veillée is very busy. Try again in a moment.',
      work_failed: 'Veillée could not do it. Nothing was lost.',
    },
  },
);

export function explainShelf(trouble: Trouble): string {
  if (trouble.code === 'table_damaged') return damage.words;
  if (trouble.code !== 'shelf') return explain(trouble);
  const wording = wordings[trouble.refusal.code] as string | ((refusal: ShelfRefusal) => string) | undefined;
  return typeof wording === 'function'
    ? wording(trouble.refusal)
    : (wording ?? explain({ code: 'protocol_version', supported: 0 }));
}
