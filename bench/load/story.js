// A followed child's story that is typed to a great length, with the marks page open.

import { setTimeout as sleep } from 'node:timers/promises';
import { openSocket } from '../clients/socket.js';
import { BETWEEN_MESSAGES, randomHex, visit } from '../clients/veillee.js';
import { start } from './contenders.js';
import { newShelf, PARAGRAPH } from './shelf.js';

const MEASURED = 30;

/**
 * @param {number} port
 * @returns {Promise<{ adult: import('../clients/veillee.js').Device, poll: () => Promise<unknown> }>}
 */
async function followedGame(port) {
  const { ask: shelf } = await newShelf(port);
  await shelf('PUT', 'shelf/name', { name: 'École', passphrase: randomHex(8) });
  const child = { name: 'Léa', picture: 'fox', born: null };
  const children = await shelf('POST', 'follow/children', { children: [child] });
  const lesson = await shelf('POST', 'follow/lessons', {
    ...{ title: 'Récit', prompts: 'none', built_in: true, decks: [], cards: [], targets: [] },
    ...{ fresh_cards: false, rules: { mode: 'deal', variants: ['no_trading'], rounds: 1 } },
  });
  const token = randomHex(16);
  const [table] = await shelf('POST', 'follow/tables', { children, lesson, lang: 'fr', token });
  const adult = await visit(await openSocket(port), table, token);
  return { adult, poll: () => shelf('GET', `follow/tables/${table}`) };
}

/**
 * What a save and a poll cost just before each length. CPU is in microseconds.
 * @param {string} data
 * @param {number[]} lengths
 * @returns {Promise<{ length: number, bytes: number, save: number, poll: number }[]>}
 */
export async function measureStory(data, lengths) {
  const { server, port } = await start('veillee', data);
  const { adult, poll } = await followedGame(port);
  const [{ seat }] = adult.you.private.table.play.stories;
  let [revision, received] = [0, 0];
  adult.onState = (bytes) => (received += bytes.length);
  const save = () => {
    const end = revision * PARAGRAPH.length;
    const splice = { start: end, end, text: PARAGRAPH };
    const saving = adult.ask({ builder: { type: 'write', game: 1, seat, revision: revision++, splice } });
    return Promise.all([saving, sleep(BETWEEN_MESSAGES)]);
  };
  const cpuOf = async (step) => {
    const ran = server.stopwatch();
    for (let round = 0; round < MEASURED; round++) await step();
    return ran() / MEASURED;
  };
  // The referee's knowledge is compiled when it is first used.
  await poll();
  const samples = [];
  for (const length of lengths) {
    while ((revision + MEASURED + 1) * PARAGRAPH.length <= length) await save();
    received = 0;
    const saving = await cpuOf(save);
    samples.push({ length, bytes: received / MEASURED, save: saving, poll: await cpuOf(poll) });
  }
  return samples;
}
