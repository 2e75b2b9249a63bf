// `trial.js TRIAL DATA [ARGUMENT…]` prints one trial's figures as JSON. Each has a process to
// itself, so that none inherits another's garbage.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, openSocket } from '../clients/socket.js';
import { measureCapped } from './capped.js';
import { start } from './contenders.js';
import { Crowd } from './crowd.js';
import { measureGrowth } from './growth.js';
import { measure, quantile } from './measure.js';
import { CYCLE, SEATS } from './script.js';
import { measureStore } from './stores.js';
import { measureStory } from './story.js';

const PACE = 1000;
/** So that a p99 rests on ten of them. */
const INTERRUPTS = Number(process.env.INTERRUPTS ?? 1000);
const SECONDS_OF_TYPING = 8;
const [trial, data, ...parameters] = process.argv.slice(2);

/**
 * @param {string} name
 * @param {number} pace
 */
async function crowdAt(name, pace) {
  const { server, port, open } = await start(name, data);
  return { server, crowd: new Crowd(open, port, pace) };
}

/**
 * Whole cycles of the script, each of which gives an interrupt at every table.
 * @param {number} tables
 */
const secondsFor = (tables) => (Math.ceil(INTERRUPTS / tables) * CYCLE.length * PACE) / 1000;

const TRIALS = {
  /** One server, at each of these numbers of tables: with whole sentences, then key by key. */
  async load(name, ...sizes) {
    const { server, crowd } = await crowdAt(name, PACE);
    const idle = server.memory();
    const samples = [];
    for (const tables of sizes.map(Number)) {
      await crowd.growTo(tables);
      // JavaScript is compiled as it runs.
      if (samples.length === 0) await crowd.rush(2 * CYCLE.length);
      const moves = await measure(server, crowd, secondsFor(tables));
      crowd.typed = true;
      const keys = await measure(server, crowd, SECONDS_OF_TYPING);
      crowd.typed = false;
      const weighed = (sample) => ({ perTable: (sample.memory - idle) / tables, ...sample });
      samples.push({ tables, moves: weighed(moves), keys: weighed(keys) });
    }
    return samples;
  },

  store: (store, ...sizes) => measureStore(store, data, PACE, sizes.map(Number)),

  /** The same tables, after 100 moves and after 1,000. The pace is the fastest that clocks allow. */
  async length() {
    const [pace, tables, seconds] = [200, 40, 6];
    const { server, crowd } = await crowdAt('veillee', pace);
    await crowd.growTo(tables);
    const samples = [];
    for (const moves of [100, 1000]) {
      // The middle of the measure falls on that move.
      await crowd.rush(moves - Math.round(crowd.played / tables) - (seconds * 1000) / pace);
      samples.push({ moves, ...(await measure(server, crowd, seconds)) });
    }
    return samples;
  },

  story: (...lengths) => measureStory(data, lengths.map(Number)),

  growth: (work, size) => measureGrowth(data, work, Number(size)),

  capped: () => measureCapped(data),

  /** More and more tables, until p99 passes `limit` or the process may open no more sockets. */
  async capacity(limit) {
    const files = Number(/open files\s+(\d+)/.exec(readFileSync('/proc/self/limits', 'utf8'))[1]);
    const most = Math.floor((files - 500) / SEATS);
    const { server, crowd } = await crowdAt('veillee', PACE);
    const samples = [];
    for (let tables = 0; tables < most && !(samples.at(-1)?.p99 > Number(limit));) {
      tables = Math.min(most, tables + Math.max(1000, 1000 * Math.floor(tables / 4000)));
      await crowd.growTo(tables);
      samples.push({ tables, ...(await measure(server, crowd, secondsFor(tables))) });
    }
    return samples;
  },

  /** Milliseconds from launch to a new table's first state, with no stored game and with `games`. */
  async startup(games) {
    const [empty, full] = [join(data, 'empty'), join(data, 'full')];
    // The sockets of a server that is stopped on purpose may close.
    const ready = async (folder) => {
      const { server, port, began } = await start('veillee', folder);
      const { code } = await ask(port, 'POST', 'api/tables', { game: 'tale', lang: 'fr' });
      const socket = (await openSocket(port)).removeAllListeners('close');
      socket.send(JSON.stringify({ type: 'hello', protocol: 1, table: code }));
      await new Promise((shown) => socket.on('message', (bytes) => bytes.includes('"state"') && shown()));
      const took = performance.now() - began;
      await Promise.all([once(socket, 'close'), server.stop()]);
      return took;
    };
    execFileSync(process.execPath, [import.meta.filename, 'game', full]);
    const stock = [join(import.meta.dirname, 'stock.py'), join(full, 'veillee.db'), games];
    const records = Number(execFileSync('python3', stock));
    await ready(empty);
    await ready(full);
    const times = { empty: [], full: [] };
    for (let round = 0; round < 15; round++) {
      times.empty.push(await ready(empty));
      times.full.push(await ready(full));
    }
    return { records, empty: quantile(times.empty, 0.5), full: quantile(times.full, 0.5) };
  },

  /** Leaves one short game in the store. */
  async game() {
    const { crowd } = await crowdAt('veillee', 200);
    await crowd.growTo(1);
    await crowd.rush(CYCLE.length);
    return {};
  },

  /** Milliseconds to write one page and flush it. */
  async disk() {
    const file = openSync(join(data, 'probe'), 'w');
    const [page, times] = [Buffer.alloc(4096, 1), []];
    for (let round = 0; round < 500; round++) {
      await sleep(4);
      const began = performance.now();
      writeSync(file, page, 0, page.length, 0);
      fsyncSync(file);
      times.push(performance.now() - began);
    }
    closeSync(file);
    return { p50: quantile(times, 0.5), p99: quantile(times, 0.99) };
  },
};

process.on('SIGTERM', () => process.exit(1));
console.log(JSON.stringify(await TRIALS[trial](...parameters)));
process.exit();
