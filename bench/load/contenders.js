import { join } from 'node:path';
import { freePort, HOST, Server } from './process.js';

const BENCH = join(import.meta.dirname, '..');
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(BENCH, '../target');

const built = (name) => join(TARGET, 'release', name);
const node = (name) => (port) => [process.execPath, join(BENCH, 'servers', name), String(port)];

/** @type {Record<string, { title: string, client: string, command(port: number, data: string): string[] }>} */
export const CONTENDERS = {
  veillee: {
    title: 'Veillée',
    client: 'veillee',
    command: (port, data) => [
      ...[built('veillee'), 'serve', '--listen', `${HOST}:${port}`, '--data', data],
      // Every table comes from one address.
      ...['--max-new-tables', '1000000'],
    ],
  },
  colyseus: { title: 'Colyseus', client: 'colyseus', command: node('colyseus.js') },
  boardgame: { title: 'boardgame.io', client: 'boardgame', command: node('boardgame.js') },
  relay: { title: 'Relay', client: 'relay', command: (port) => [built('relay'), `${HOST}:${port}`] },
  journal: {
    title: 'Relay with a journal',
    client: 'relay',
    command: (port, data) => [built('relay'), `${HOST}:${port}`, join(data, 'journal')],
  },
};

/**
 * @param {string} name
 * @param {string} data A folder for it to write in
 * @param {string[]} flags
 * @returns {Promise<{ server: Server, port: number, open: import('./crowd.js').Open, began: number }>}
 */
export async function start(name, data, flags = []) {
  const { client, command } = CONTENDERS[name];
  const [{ open }, port] = await Promise.all([import(`../clients/${client}.js`), freePort()]);
  const began = performance.now();
  const server = new Server([...command(port, data), ...flags]);
  await server.listening(port);
  return { server, port, open, began };
}
