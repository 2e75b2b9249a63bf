// Has the core draw the built-in pictures ahead, so that a page shows them without it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILDER_SAMPLES, SAMPLES } from '../../src/ui/samples.ts';
import { openCore } from './core.js';

const DECKS = readdirSync(new URL('../../../decks', import.meta.url))
  .filter((name) => /^(tale|builder)/.test(name))
  .sort();

/** @typedef {{ kind: string, picture: string | null, interrupt: boolean }} Face */

/**
 * As `src/ui/art.ts` writes them.
 * @param {string} game
 * @param {Face[]} cards
 */
function addressesOf(game, cards) {
  return cards.flatMap(({ kind, picture, interrupt }) => {
    const query = picture === null ? '' : `?picture=${encodeURIComponent(picture)}`;
    const faces = [interrupt ? 'interrupt' : 'face', ...(game === 'builder' ? ['unframed'] : [])];
    return [...faces.map((side) => side + query), 'back', 'pictogram'].map(
      (side) => `art/${game}/${kind}/${side}`,
    );
  });
}

/**
 * Any quoted name in the client may be one of its own icons. One that is missed is drawn by the worker.
 * @param {string} sources
 */
function iconsIn(sources) {
  const files = readdirSync(sources, { recursive: true, encoding: 'utf8' }).sort();
  const code = files
    .filter((name) => /\.(ts|svelte)$/.test(name))
    .map((name) => readFileSync(join(sources, name)));
  const names = code.join().matchAll(/(?<=['"]|emoji:)[a-z][a-z0-9-]+(?=['"])/g);
  return [...names].map(([name]) => `icons/${encodeURIComponent(`emoji:${name}`)}`);
}

/**
 * Those for telling by pointing.
 * @param {string} sources
 */
function wordsIn(sources) {
  /** @type {{ picture: string }[]} */
  const words = JSON.parse(readFileSync(join(sources, 'builder/pointing/vocabulary.json'), 'utf8'));
  return words.map(({ picture }) => `art/builder/word/unframed?picture=${encodeURIComponent(picture)}`);
}

/**
 * Each picture's SVG, by its address.
 * @param {string} core The folder that `scripts/site-wasm` made.
 * @param {string} sources
 * @returns {Promise<Map<string, string>>}
 */
export async function drawAhead(core, sources) {
  const get = await openCore(core);
  const cards = DECKS.flatMap((name) => {
    const deck = JSON.parse(get(`api/decks/${name}`)?.toString() ?? '');
    return addressesOf(deck.game, deck.cards);
  });
  const addresses = new Set([
    ...cards,
    ...addressesOf('tale', Object.values(SAMPLES)),
    ...addressesOf('builder', Object.values(BUILDER_SAMPLES)),
    ...wordsIn(sources),
    ...iconsIn(sources),
  ]);
  const drawn = new Map();
  for (const address of addresses) {
    const svg = get(address)?.toString();
    if (svg) drawn.set(address, svg);
  }
  return drawn;
}
