// Work that is ten times its usual size, and small work beside it. Times are in milliseconds, memory in KiB.

import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, openSocket } from '../clients/socket.js';
import { BETWEEN_MESSAGES, randomHex, visit } from '../clients/veillee.js';
import { start } from './contenders.js';
import { quantile } from './measure.js';
import { HOST } from './process.js';
import { archiveOf, deckOfPhotos, newShelf, PARAGRAPH } from './shelf.js';

const CHILDREN = ['Léa', 'Tom', 'Zoé', 'Noé', 'Ana', 'Ben', 'Eva', 'Sam'];

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** @param {() => Promise<unknown>} work */
async function median(work) {
  const times = [];
  for (let round = 0; round < 9; round++) times.push(await timed(work));
  return quantile(times, 0.5);
}

/** @type {Record<string, (data: string, size: number) => Promise<number[]>>} */
const WORKS = {
  async books(data, size) {
    const { port } = await start('veillee', data);
    const [shelf, archive] = [await newShelf(port), archiveOf(size)];
    const took = await timed(() => shelf.send('POST', 'shelf/archive', archive));
    if ((await shelf.ask('GET', 'shelf/items')).length === 0) throw new Error('no book was imported');
    return [took];
  },

  /** In each, eight children type 10,000 characters. */
  async games(data, size) {
    const [first, token] = [await start('veillee', data), randomHex(16)];
    const { code } = await ask(first.port, 'POST', 'api/tables', { game: 'builder', lang: 'fr', token });
    // This server is stopped on purpose, so its socket may close.
    const adult = await visit((await openSocket(first.port)).removeAllListeners('close'), code, token);
    const order = (builder) => Promise.all([adult.ask({ builder }), sleep(BETWEEN_MESSAGES)]);
    for (const name of CHILDREN) await order({ type: 'add_child', name, animal: null });
    const rules = { mode: 'deal', variants: ['no_trading'], rounds: 1 };
    await order({ type: 'set_settings', settings: { ...adult.you.private.table.settings, rules } });
    for (let played = 0; played < size; played++) {
      if (played > 0) await order({ type: 'abandon' });
      await order({ type: 'start' });
      const { number: game, stories } = adult.you.private.table.play;
      const splice = { start: 0, end: 0, text: PARAGRAPH.repeat(100) };
      for (const { seat } of stories) await order({ type: 'write', game, seat, revision: 0, splice });
    }
    await first.server.stop();
    const { server, port } = await start('veillee', data);
    const idle = server.memory();
    return [await timed(async () => visit(await openSocket(port), code, token)), server.mostMemory() - idle];
  },

  /** Each has sent 1 MB of its 9, and stalls. */
  async uploads(data, size) {
    const { server, port } = await start('veillee', data);
    const [pupils, other] = [await newShelf(port), await newShelf(port)];
    const makeDeck = () => other.ask('POST', 'shelf/decks', { title: 'Vide', game: 'tale', cards: [] });
    const [alone, idle] = [await median(makeDeck), server.memory()];
    for (let begun = 0; begun < size; begun++) {
      const socket = connect(port, HOST);
      socket.write(
        `POST /api/shelf/pictures HTTP/1.1\r\nshelf-key: ${pupils.key}\r\ncontent-length: 9000000\r\n\r\n`,
      );
      if (!socket.write(Buffer.alloc(1_000_000))) await once(socket, 'drain');
    }
    return [await median(makeDeck), server.mostMemory() - idle, alone];
  },

  /** Each is of a deck of 2,000 cards, with 100 photos. */
  async pdfs(data, size) {
    const { server, port } = await start('veillee', data);
    const [printer, teacher] = [await newShelf(port), await newShelf(port)];
    const [deck, passphrase] = [await deckOfPhotos(printer, 100), randomHex(8)];
    await teacher.ask('PUT', 'shelf/name', { name: 'École', passphrase });
    const unlock = async () => {
      await teacher.ask('POST', 'follow/lock');
      await teacher.ask('DELETE', 'follow/lock', passphrase);
    };
    const [alone, idle] = [await median(unlock), server.memory()];
    let waiting = size;
    const print = () => printer.send('GET', `shelf/items/${deck}/file?format=pdf`).then(() => waiting--);
    await Promise.race(Array.from({ length: size }, print));
    const behind = await median(unlock);
    if (waiting === 0) throw new Error('the PDFs were done too soon');
    return [behind, server.mostMemory() - idle, alone];
  },
};

/**
 * @param {string} data
 * @param {string} work
 * @param {number} size
 * @returns {Promise<{ time: number, memory?: number, alone?: number }>}
 */
export async function measureGrowth(data, work, size) {
  const [time, memory, alone] = await WORKS[work](join(data, work), size);
  return { time, memory, alone };
}
