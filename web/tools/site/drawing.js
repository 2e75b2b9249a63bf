// Has the core draw the built-in pictures ahead, so that a page shows them without it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILDER_SAMPLES, SAMPLES } from '../../src/ui/samples.ts';

/** @typedef {{ kind: string, picture: string | null, interrupt: boolean }} Face */

/**
 * A way to GET from the whole core, on an empty database.
 * @param {string} folder
 * @returns {Promise<(path: string) => string | undefined>}
 */
async function openCore(folder) {
  const file = Buffer.alloc(4 << 20);
  let size = 0;
  /** @type {string | undefined} */
  let answer;
  /** @type {Record<string, (number: number, bytes: Uint8Array, body: Uint8Array) => unknown>} */
  const outside = {
    size: () => size,
    read: (offset, into) => file.copy(into, 0, offset, Math.max(offset, size)),
    write(offset, page) {
      file.set(page, offset);
      size = Math.max(size, offset + page.length);
      return true;
    },
    truncate: (to) => (size = to),
    respond: (status, _, body) => (answer = status === 200 ? Buffer.from(body).toString() : undefined),
  };
  Object.assign(globalThis, { outside });
  const glue = await import(pathToFileURL(join(folder, 'whole.js')).href);
  glue.initSync({ module: readFileSync(join(folder, 'whole_bg.wasm')) });
  glue.mount();
  const host = new glue.Host();
  return (path) => {
    host.fetch('GET', path, [], new Uint8Array());
    return answer;
  };
}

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
 * Each picture's SVG, by its address.
 * @param {string} core The folder that `scripts/site-wasm` made.
 * @param {string} sources
 * @returns {Promise<Map<string, string>>}
 */
export async function drawAhead(core, sources) {
  const get = await openCore(core);
  const cards = ['tale', 'tale-extra', 'builder'].flatMap((name) => {
    const deck = JSON.parse(get(`api/decks/${name}`) ?? '');
    return addressesOf(deck.game, deck.cards);
  });
  const addresses = new Set([
    ...cards,
    ...addressesOf('tale', Object.values(SAMPLES)),
    ...addressesOf('builder', Object.values(BUILDER_SAMPLES)),
    ...iconsIn(sources),
  ]);
  const drawn = new Map();
  for (const address of addresses) {
    const svg = get(address);
    if (svg) drawn.set(address, svg);
  }
  return drawn;
}
