import { counted, de, inSentence } from '../../i18n/locale.svelte';
import type { BuilderCategory } from '../../protocol';
import { isPlural, isTeam, whose } from '../../builder-kit/teams';

const unFr: Record<BuilderCategory, string> = {
  time: 'un moment',
  place: 'un lieu',
  character: 'un personnage',
  problem: 'un problème',
  solution: 'une solution',
};

const fr = {
  title: 'La Fabrique',
  piles: 'Les cinq pioches',
  pile: (name: string, cards: number) => `${name} : ${counted(cards, 'carte')} dans la pioche`,
  boards: 'Les plateaux',
  board: (name: string) => `Plateau ${de(name)}`,
  emptySlot: (category: string) => `${category} : case vide`,
  round: (round: number, rounds: number) => `Tour ${round} sur ${rounds}`,
  listen: (what: string) => `Écouter : ${what}`,

  pickCommon: 'Choisissez ensemble une carte : elle sera dans toutes les histoires.',
  commonElsewhere: 'Elle se choisit sur l’écran de l’adulte. Va voir avec les autres !',
  forEveryone: 'Pour tout le monde !',
  commonStays: 'Cette carte est à tout le monde : elle ne s’échange pas.',
  takenFromYou: (team: boolean): string =>
    team
      ? 'On vous a pris cette carte : vous ne pouvez pas la reprendre. Choisissez-en une autre !'
      : 'On t’a pris cette carte : tu ne peux pas la reprendre. Choisis-en une autre !',
  rollOff: 'Qui commence ? Le plus grand dé gagne !',
  tie: (names: string) => `Égalité ! ${names}, relancez le dé.`,
  yourRoll: (name: string) => `${name}, ${isTeam(name) ? 'lancez' : 'lance'} le dé !`,
  rolling: 'Le dé roule…',
  choose: (name: string, category: BuilderCategory) =>
    `${name}, ${isTeam(name) ? 'choisissez' : 'choisis'} ${unFr[category]} !`,
  chooseAny: (name: string) =>
    `Six ! ${name}, ${isTeam(name) ? 'choisissez ce que vous voulez' : 'choisis ce que tu veux'}.`,
  keepOrTrade: (name: string, category: BuilderCategory) =>
    isTeam(name)
      ? `${name}, vous avez déjà ${unFr[category]}. Vous gardez ou vous échangez ?`
      : `${name}, tu as déjà ${unFr[category]}. Tu gardes ou tu échanges ?`,
  tradeAny: (name: string) =>
    isTeam(name)
      ? `${name}, vous gardez vos cartes ou vous en échangez une ?`
      : `${name}, tu gardes tes cartes ou tu en échanges une ?`,
  theirTurn: (name: string) => `C’est au tour ${de(name)}.`,
  boardsFull: 'Tous les plateaux sont prêts !',
  firstFull: (name: string) => `Le plateau ${de(name)} est plein ! Les pioches complètent les autres.`,
  toStories: 'Place aux histoires !',

  roll: (name: string) => `Lancer le dé ${de(name)}`,
  rollAll: 'Lancer tous les dés',
  rollMine: 'Lancer le dé',
  die: (face: number) => `Le dé montre ${face}`,
  realDie: (name: string) => `Que montre le dé ${de(name)} ?`,
  keep: (team: boolean): string => (team ? 'On garde' : 'Je garde'),
  take: (team: boolean): string => (team ? 'On la prend !' : 'Je la prends !'),
  steal: (team: boolean): string => (team ? 'On la chipe !' : 'Je la chipe !'),
  trade: (team: boolean): string => (team ? 'On échange !' : 'J’échange !'),
  tradeFor: (card: string, team: boolean) => `${team ? 'On échange' : 'J’échange'} contre : ${card}`,
  canPick: (card: string, team: boolean) => `${card} : ${team ? 'vous pouvez' : 'tu peux'} la choisir`,
  barred: (card: string, team: boolean) =>
    `${card} : ${team ? 'vous ne pouvez' : 'tu ne peux'} pas la reprendre`,
  ownedBy: (name: string) => `Carte ${de(name)}`,

  took: (name: string, card: string) => `${name} ${isPlural(name) ? 'prennent' : 'prend'} « ${card} ».`,
  stole: (name: string, card: string, from: string) =>
    `Hop ! « ${card} » s’envole de chez ${inSentence(from)} jusque chez ${inSentence(name)}.`,
  tradedWith: (name: string, card: string, other: string) =>
    isPlural(name)
      ? `${name} échangent avec ${inSentence(other)} et reçoivent « ${card} ».`
      : `${name} échange avec ${inSentence(other)} et reçoit « ${card} ».`,
  traded: (name: string, card: string) =>
    `${name} ${isPlural(name) ? 'échangent leur' : 'échange sa'} carte contre « ${card} ».`,
  kept: (name: string) => `${name} ${isPlural(name) ? 'gardent leurs' : 'garde ses'} cartes.`,
  starts: (name: string) => `${name} ${isPlural(name) ? 'commencent' : 'commence'}.`,
  undone: 'On revient en arrière.',
  giggles: ['Oh ! Bon voyage !', 'Hi hi, elle s’envole !', 'Au revoir, petite carte !'],
  surprise: 'Oh, une surprise !',
};

const s = (name: string): string => (isPlural(name) ? '' : 's');

const en: typeof fr = {
  title: 'La Fabrique',
  piles: 'The five piles',
  pile: (name, cards) => `${name}: ${counted(cards, 'card')} in the pile`,
  boards: 'The boards',
  board: (name) => `${whose(name)} board`,
  emptySlot: (category) => `${category}: empty slot`,
  round: (round, rounds) => `Round ${round} of ${rounds}`,
  listen: (what) => `Listen: ${what}`,

  pickCommon: 'Pick one card together. It will be in every story.',
  commonElsewhere: 'It is picked on the adult’s screen. Go and look with the others!',
  forEveryone: 'For everyone!',
  commonStays: 'This card is everyone’s, so it can’t be swapped.',
  takenFromYou: () => 'This card was taken from you, so you can’t take it back. Pick another!',
  rollOff: 'Who starts? The highest roll wins!',
  tie: (names) => `It’s a tie! ${names}, roll again.`,
  yourRoll: (name) => `${name}, roll the die!`,
  rolling: 'The die is rolling…',
  choose: (name, category) => `${name}, pick a ${category}!`,
  chooseAny: (name) => `Six! ${name}, pick anything you like.`,
  keepOrTrade: (name, category) => `${name}, you already have a ${category}. Keep it or swap it?`,
  tradeAny: (name) => `${name}, keep your cards or swap one?`,
  theirTurn: (name) => `It’s ${whose(name)} turn.`,
  boardsFull: 'All the boards are ready!',
  firstFull: (name) => `${whose(name)} board is full! The piles fill the others.`,
  toStories: 'Story time!',

  roll: (name) => `Roll ${whose(name)} die`,
  rollAll: 'Roll all the dice',
  rollMine: 'Roll the die',
  die: (face) => `The die shows ${face}`,
  realDie: (name) => `What does ${whose(name)} die show?`,
  keep: () => 'Keep',
  take: (team) => `${team ? 'We' : 'I'}’ll take it!`,
  steal: (team) => `${team ? 'We' : 'I'}’ll pinch it!`,
  trade: () => 'Swap!',
  tradeFor: (card) => `Swap it for: ${card}`,
  canPick: (card) => `${card}: you can pick it`,
  barred: (card) => `${card}: you can’t take it back`,
  ownedBy: (name) => `${whose(name)} card`,

  took: (name, card) => `${name} take${s(name)} “${card}”.`,
  stole: (name, card, from) => `Whoosh! “${card}” floats from ${from} over to ${name}.`,
  tradedWith: (name, card, other) => `${name} swap${s(name)} with ${other} and get${s(name)} “${card}”.`,
  traded: (name, card) => `${name} swap${s(name)} a card for “${card}”.`,
  kept: (name) => `${name} keep${s(name)} their cards.`,
  starts: (name) => `${name} start${s(name)}.`,
  undone: 'Let’s go back a step.',
  giggles: ['Oh! Safe trip!', 'Hee hee, off it goes!', 'Bye bye, little card!'],
  surprise: 'Ooh, a surprise!',
};

export const table = { fr, en };
