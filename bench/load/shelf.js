// A shelf, and things to fill it with.

import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { ask } from '../clients/socket.js';
import { randomHex } from '../clients/veillee.js';
import { HOST } from './process.js';

/** About a hundred characters. */
export const PARAGRAPH =
  'Le renard traversa la forêt sans bruit, puis il chercha la clé du vieux moulin près de la rivière. ';
const MOST_CARDS = 2000;

/**
 * @typedef {object} Shelf
 * @property {string} key
 * @property {(method: string, path: string, body?: unknown) => Promise<any>} ask In JSON
 * @property {(method: string, path: string, body?: Uint8Array) => Promise<Buffer>} send As bytes
 */

/**
 * @param {number} port
 * @returns {Promise<Shelf>}
 */
export async function newShelf(port) {
  const { key } = await ask(port, 'POST', 'api/shelf');
  const headers = { 'shelf-key': key };
  return {
    key,
    ask: (method, path, body) => ask(port, method, `api/${path}`, body, headers),
    async send(method, path, body) {
      const response = await fetch(`http://${HOST}:${port}/api/${path}`, { method, headers, body });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return Buffer.from(await response.arrayBuffer());
    },
  };
}

/**
 * @param {string} label
 * @param {string | null} picture
 */
function card(label, picture = null) {
  const words = { fr: [], en: [] };
  return { kind: 'place', label: { fr: label, en: label }, interrupt: false, blank: false, picture, words };
}

/**
 * No two are alike, and the more grain, the heavier.
 * @param {number} width
 * @param {number} height
 * @param {number} grain
 */
export const noise = (width, height, grain) =>
  sharp({ create: { width, height, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: grain } } });

/**
 * The largest deck, whose first cards have a photo each.
 * @param {Shelf} shelf
 * @param {number} photos
 * @returns {Promise<string>} Its id
 */
export async function deckOfPhotos(shelf, photos) {
  const [pictures, grainy] = [[], await noise(2000, 2000, 60).raw().toBuffer()];
  for (let number = 0; number < photos; number++) {
    const part = { left: number % 1000, top: Math.floor(number / 1000), width: 768, height: 768 };
    const photo = sharp(grainy, { raw: { width: 2000, height: 2000, channels: 3 } }).extract(part);
    pictures.push(JSON.parse(await shelf.send('POST', 'shelf/pictures', await photo.jpeg().toBuffer())));
  }
  const cards = Array.from({ length: MOST_CARDS }, (_, at) => card(`Le port ${at + 1}`, pictures[at]));
  return (await shelf.ask('POST', 'shelf/decks', { title: 'Les ports', game: 'tale', cards })).id;
}

/** @param {number} books */
export function archiveOf(books) {
  const files = { 'veillee-shelf.json': { version: 1, works: books } };
  for (let number = 1; number <= books; number++) {
    const [title, text] = [`Livre ${number}`, `${number}. ${PARAGRAPH.repeat(10)}`];
    const passages = [{ teller: 'Léa', cards: [card('Un port')], text }];
    const chapters = [{ id: randomHex(16), title, tellers: ['Léa'], passages, ending: null }];
    const book = { title, game: 'tale', lang: 'fr', date: 1_700_000_000, chapters, corrected: false };
    files[`works/${number}.json`] = { kind: 'story', ...book };
  }
  const entries = Object.entries(files).map(([name, value]) => [name, strToU8(JSON.stringify(value))]);
  return zipSync(Object.fromEntries(entries));
}
