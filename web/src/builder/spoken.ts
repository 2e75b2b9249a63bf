// What La Fabrique says aloud. The narrator has a clip for each of `LINES`, and the device says the names.

import { kit } from '../builder-kit/messages';
import { localised } from '../i18n/locale.svelte';
import type { Speech } from '../narrator/narrator.svelte';
import type { BuilderCategory, Lang } from '../protocol';
import { lobby } from './messages/lobby';
import { table } from './messages/table';
import { telling } from './messages/telling';

/** A sentence as it is shown, and as it is said. */
export interface Told {
  text: string;
  speech: Speech;
}

interface Player {
  name: string;
  animal: string;
}

const CATEGORIES: BuilderCategory[] = ['time', 'place', 'character', 'problem', 'solution'];

export const withoutName = (text: string, name: string): string => text.replace(`${name}, `, '');

/** The messages that are said as they are written, but for the name of whoever they call on. */
function written(lang: Lang): string[] {
  const m = { ...table[lang], ...telling[lang], ...lobby[lang] };
  const toChildOrTeam = ['Léa', 'Les Tigres'].flatMap((name, team) =>
    [
      ...[m.yourRoll, m.tie, m.chooseAny, m.tradeAny, m.yourStory, m.yourVote, m.galleryOfOne].map((to) =>
        to(name),
      ),
      ...CATEGORIES.flatMap((category) => [m.choose(name, category), m.keepOrTrade(name, category)]),
      ...Object.values(m.prompts(team > 0)).flatMap(({ question, deeper }) => [question, deeper]),
      m.takenFromYou(team > 0),
    ].map((text) => withoutName(text, name)),
  );
  const toAll = [m.soon, m.knockKnock, m.outside, m.pickCommon, m.rollOff, m.commonStays, m.undone];
  return [...toAll, ...toChildOrTeam, m.boardsFull, m.gallery];
}

/** The French voice garbles a word that is said alone. */
function withArticle(animal: string): string {
  const feminine = ['Grenouille', 'Vache', 'Licorne', 'Poule', 'Pieuvre'].includes(animal);
  return `${animal === 'Ours' ? 'L’' : feminine ? 'La ' : 'Le '}${animal.toLowerCase()}`;
}

/** In place of the messages that have a name in their middle. */
const fr = {
  theirTurn: 'Attends un peu. Voici qui joue :',
  firstFull: 'Un plateau est plein ! Les pioches complètent les autres.',
  took: 'Nouvelle carte :',
  stole: 'Hop ! Une carte s’envole :',
  traded: 'On échange ! Voici la nouvelle carte :',
  kept: 'On garde ses cartes.',
  listenTo: 'On écoute bien. Voici qui raconte :',
  waitingVotes: 'On attend les derniers votes.',
  bestIs: 'Et voici le coup de cœur :',
  written: written('fr'),
  animals: Object.fromEntries(
    Object.entries(kit.fr.animals).map(([animal, name]) => [animal, withArticle(name)]),
  ),
};

const en: typeof fr = {
  theirTurn: 'Wait a little. Here is who is playing:',
  firstFull: 'One board is full! The piles fill the others.',
  took: 'A new card:',
  stole: 'Whoosh! A card floats away:',
  traded: 'A swap! Here is the new card:',
  kept: 'No swap this time.',
  listenTo: 'Let’s listen. Here is who is telling:',
  waitingVotes: 'We are waiting for the last votes.',
  bestIs: 'And the table’s favourite is:',
  written: written('en'),
  animals: kit.en.animals,
};

export const LINES = { fr, en };
export const spoken = localised(LINES);

/** A device with no voice calls a child by their animal. */
export const called = ({ name, animal }: Player): Speech => ({
  own: name,
  otherwise: spoken.animals[animal] ?? '',
});

export const asWritten = (text: string): Told => ({ text, speech: text });

/** For a message that calls on someone: « Léa, lance le dé ! » */
export function calling(player: Player, message: (name: string) => string): Told {
  const text = message(player.name);
  return { text, speech: [called(player), withoutName(text, player.name)] };
}
