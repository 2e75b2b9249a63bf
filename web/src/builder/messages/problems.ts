import { common } from '../../i18n/messages';
import type { BuilderRefusal, BuilderShortage } from '../../protocol';
import { table } from './table';

const tally = (shortages: BuilderShortage[]): string =>
  shortages.map(({ category, have, need }) => `${common.kinds[category]}\u00a0${have}/${need}`).join(', ');

type Refusals = Record<BuilderRefusal['code'], string>;

const toChild: Refusals = {
  too_late: 'Quelqu’un a joué juste avant. Regarde la table !',
  not_now: 'Ce n’est pas le moment. Regarde ce qui brille !',
  not_your_turn: 'Ce n’est pas encore ton tour.',
  adult_only: 'Demande à l’adulte.',
  no_roll_due: 'Ce dé est déjà lancé.',
  no_such_face: 'Un dé va de 1 à 6.',
  out_of_reach: 'Choisis une carte qui brille.',
  not_your_card: 'Cette carte n’est pas sur ton plateau.',
  wrong_category: 'Choisis une carte qui brille.',
  must_fill: 'Remplis d’abord ta case vide.',
  already_filled: 'Cette case est déjà remplie : garde ta carte ou échange-la.',
  no_stealing: 'Dans cette partie, on prend ses cartes sous la pioche.',
  full_board: 'Ce plateau est plein : ses cartes sont à l’abri.',
  taken_from_you: table.fr.takenFromYou(false),
  common_card: table.fr.commonStays,
  line_full: 'La ligne est pleine, avec 120 images : en effacer une fait de la place.',
  feeling_missing: 'Choisis d’abord l’émotion de la fin.',
  feeling_too_long: 'C’est trop long : écris l’émotion en quelques mots.',
  no_such_story: 'Choisis une autre histoire.',
  too_few_stories: 'Il faut au moins deux histoires pour en choisir une.',
  own_story: 'Vote pour l’histoire de quelqu’un d’autre.',
  no_vote_due: 'Ton vote est déjà compté.',
  nothing_to_undo: 'Il n’y a plus de coup à annuler.',
};

const toTeam: Refusals = {
  ...toChild,
  too_late: 'Quelqu’un a joué juste avant. Regardez la table !',
  not_now: 'Ce n’est pas le moment. Regardez ce qui brille !',
  not_your_turn: 'Ce n’est pas encore votre tour.',
  adult_only: 'Demandez à l’adulte.',
  out_of_reach: 'Choisissez une carte qui brille.',
  not_your_card: 'Cette carte n’est pas sur votre plateau.',
  wrong_category: 'Choisissez une carte qui brille.',
  must_fill: 'Remplissez d’abord votre case vide.',
  already_filled: 'Cette case est déjà remplie : gardez votre carte ou échangez-la.',
  taken_from_you: table.fr.takenFromYou(true),
  feeling_missing: 'Choisissez d’abord l’émotion de la fin.',
  feeling_too_long: 'C’est trop long : écrivez l’émotion en quelques mots.',
  no_such_story: 'Choisissez une autre histoire.',
  own_story: 'Votez pour une autre histoire que la vôtre.',
  no_vote_due: 'Votre vote est déjà compté.',
};

const fr = {
  refusals: (team: boolean) => (team ? toTeam : toChild),
  tooFewOwn: (shortages: BuilderShortage[]) =>
    `Il manque des cartes (${tally(shortages)}). Sous « Les cartes », cochez aussi celles de Veillée.`,
};

const en: typeof fr = {
  refusals: () => ({
    too_late: 'Someone played just before you. Look at the table!',
    not_now: 'Not just now. Look for what is glowing!',
    not_your_turn: 'It isn’t your turn yet.',
    adult_only: 'Ask the adult.',
    no_roll_due: 'That die has been rolled already.',
    no_such_face: 'A die goes from 1 to 6.',
    out_of_reach: 'Pick a card that is glowing.',
    not_your_card: 'That card isn’t on your board.',
    wrong_category: 'Pick a card that is glowing.',
    must_fill: 'Fill your empty slot first.',
    already_filled: 'That slot is full: keep your card or swap it.',
    no_stealing: 'In this game, cards are taken from below the pile.',
    full_board: 'That board is full, so its cards are safe.',
    taken_from_you: table.en.takenFromYou(false),
    common_card: table.en.commonStays,
    line_full: 'The line is full, at 120 pictures. Erase one to make room.',
    feeling_missing: 'First pick the feeling at the end.',
    feeling_too_long: 'That is too long: write the feeling in a few words.',
    no_such_story: 'Pick another story.',
    too_few_stories: 'It takes at least two stories to pick one.',
    own_story: 'Vote for someone else’s story.',
    no_vote_due: 'Your vote has been counted already.',
    nothing_to_undo: 'There is no move left to undo.',
  }),
  tooFewOwn: (shortages) =>
    `There are too few cards (${tally(shortages)}). Under “The cards”, tick Veillée’s too.`,
};

export const problems = { fr, en };
