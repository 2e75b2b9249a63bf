// `npm start [-- PART…]` builds the servers and measures them. docs/performance.md has the method.

import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, release, totalmem } from 'node:os';
import { join } from 'node:path';
import { CONTENDERS, TARGET } from './load/contenders.js';
import { figure, percent, printTable, target } from './load/report.js';
import { STORES } from './load/stores.js';

const SIZES = [200, 2000];
const STORED_GAMES = 100_000;
const SLOWEST_P99 = 50;

const HEADS = ['Moves a second', 'CPU for a move (µs)', 'Interrupt p50 (ms)', 'p99 (ms)', 'Generator’s CPU'];
/** @param {import('./load/measure.js').Sample} sample */
const cells = ({ rate, cpu, p50, p99, generator }) => [rate, cpu, p50, p99, percent(generator)];

/**
 * The data goes beside the build, since the system's temporary folder may be in memory.
 * @param {string} name
 * @param {(string | number)[]} parameters
 */
function trial(name, ...parameters) {
  console.error(`… ${name} ${parameters.join(' ')}`);
  const data = mkdtempSync(join(TARGET, 'bench-'));
  // Under root, PostgreSQL runs as another user.
  chmodSync(data, 0o711);
  try {
    // Rare collections in the generator keep its pauses out of the timings.
    const line = [
      '--max-semi-space-size=128',
      '--min-semi-space-size=128',
      join(import.meta.dirname, 'load/trial.js'),
      name,
      data,
      ...parameters.map(String),
    ];
    const options = { stdio: ['ignore', 'pipe', 'inherit'], timeout: 600_000 };
    return JSON.parse(execFileSync(process.execPath, line, options));
  } finally {
    rmSync(data, { recursive: true });
  }
}

/** Each prints its figures, and returns its rows of the table of targets. */
const PARTS = {
  compare() {
    const names = Object.keys(CONTENDERS);
    const disk = trial('disk');
    const runs = Object.fromEntries(names.map((name) => [name, trial('load', name, ...SIZES)]));
    console.log(`\nOne disk commit: p50 ${figure(disk.p50)} ms, p99 ${figure(disk.p99)} ms`);
    const targets = SIZES.flatMap((size, at) => {
      const row = (name, load) => {
        const { rate, cpu, timed, p50, p99, generator, perTable, memory } = runs[name][at][load];
        const figures = [rate, cpu, timed, p50, p99, percent(generator), perTable, memory / 1024];
        return [CONTENDERS[name].title, load, ...figures];
      };
      const heads = ['Server', 'Load', 'A second', 'CPU for one (µs)', 'Timed', 'p50 (ms)', 'p99 (ms)'];
      const tables = `${figure(size)} tables`;
      printTable(
        tables,
        [...heads, 'Generator’s CPU', 'KiB for a table', 'MiB in all'],
        names.flatMap((name) => [row(name, 'moves'), row(name, 'keys')]),
      );
      const [ours, colyseus, journal] = [runs.veillee[at], runs.colyseus[at], runs.journal[at]];
      const cpu = (load) => [
        target(`CPU against Colyseus, ${load}, ${tables}`, ours[load].cpu / colyseus[load].cpu, 0.9),
        target(`CPU against the journal, ${load}, ${tables}`, ours[load].cpu / journal[load].cpu, 1.75),
      ];
      const allowed = colyseus.moves.p50 + 2 * disk.p50;
      return [
        ...['moves', 'keys'].flatMap(cpu),
        target(`p50 against Colyseus plus two commits, ${tables}`, ours.moves.p50 / allowed, 1),
      ];
    });
    const [few, many] = runs.veillee.map(({ moves }) => moves);
    const tables = `${figure(SIZES[1])} tables`;
    return [
      ...targets,
      target(`Memory against Colyseus, ${tables}`, many.perTable / runs.colyseus[1].moves.perTable, 0.25),
      target(`p99 against ${SLOWEST_P99} ms, ${tables}`, many.p99 / SLOWEST_P99, 1),
      target('A move at ten times the tables', many.cpu / few.cpu, 1.2),
    ];
  },

  stores() {
    const runs = Object.entries(STORES).map(([store, title]) => [title, trial('store', store, 200, 1000)]);
    const heads = ['Database’s CPU (µs)', 'Journal (bytes)', 'Kept (bytes)', 'KiB for a table'];
    const rows = runs.flatMap(([title, samples]) =>
      samples.map((sample) => {
        const { tables, databaseCpu, written, kept, perTable } = sample;
        return [
          title,
          tables,
          ...cells(sample),
          ...[databaseCpu, written, kept].map((cost) => cost || ''),
          perTable,
        ];
      }),
    );
    printTable('A move in each store', ['Store', 'Tables', ...HEADS, ...heads], rows);
    return [];
  },

  length() {
    const [short, long] = trial('length');
    const rows = [short, long].map(({ moves, cpu }) => [moves, cpu]);
    printTable('A long tale', ['Moves so far', HEADS[1]], rows);
    return [target('A move in a tale ten times as long', long.cpu / short.cpu, 1.2)];
  },

  story() {
    const [short, long] = trial('story', 10_000, 100_000);
    const rows = [short, long].map(({ length, bytes, save, poll }) => [length, bytes, save, poll]);
    const heads = ['Characters', 'Bytes for a save', 'CPU for a save (µs)', 'For a poll (µs)'];
    printTable('A long story in La Fabrique', heads, rows);
    return [
      target('Bytes for a save, in a story ten times as long', long.bytes / short.bytes, 1.2),
      target('A poll of the marks page, in a story ten times as long', long.poll / short.poll, 12),
    ];
  },

  growth() {
    const sizes = { books: 200, games: 10, uploads: 32, pdfs: 8 };
    const pair = ([work, usual]) =>
      [usual, 10 * usual].map((size) => ({ work, size, ...trial('growth', work, size) }));
    const pairs = Object.entries(sizes).map(pair);
    const row = ({ work, size, time, alone, memory }) => [
      work,
      size,
      time,
      alone ?? '',
      memory ? memory / 1024 : '',
    ];
    printTable(
      'Ten times the size',
      ['Work', 'Size', 'ms', 'Alone (ms)', 'MiB gained'],
      pairs.flat().map(row),
    );
    const [books, games, [, uploads], [, pdfs]] = pairs;
    const grown = ([usual, large], cost) => large[cost] / usual[cost];
    return [
      target('Importing ten times the books', grown(books, 'time'), 12),
      target('Reopening ten times the games', grown(games, 'time'), 12),
      target('Its memory', grown(games, 'memory'), 2),
      target(`An empty deck behind ${uploads.size} slow uploads`, uploads.time / uploads.alone, 3),
      target(`Unlocking behind ${pdfs.size} large PDFs`, pdfs.time / pdfs.alone, 3),
    ];
  },

  capped() {
    const rows = trial('capped').map(({ work, seconds, memory }) => [work, seconds, memory / 1024]);
    printTable('Under a cap of 512 MB', ['At once', 'Seconds', 'Most MiB'], rows);
    return [];
  },

  startup() {
    const { records, empty, full } = trial('startup', STORED_GAMES);
    const rows = [
      [0, 0, empty],
      [STORED_GAMES, records, full],
    ];
    printTable('Start-up', ['Stored games', 'Records', 'To the first table (ms)'], rows);
    return [target(`Start-up with ${figure(STORED_GAMES)} games`, full / empty, 1.5)];
  },

  capacity() {
    const rows = trial('capacity', SLOWEST_P99).map((sample) => [sample.tables, ...cells(sample)]);
    printTable(`Up to a p99 of ${SLOWEST_P99} ms, or the limit on open files`, ['Tables', ...HEADS], rows);
    return [];
  },
};

const parts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!parts.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}
for (const name of ['veillee', 'relay']) {
  execFileSync('cargo', ['build', '--release', '--locked', '-p', name], { stdio: 'inherit' });
}
const version = (name) =>
  JSON.parse(readFileSync(join(import.meta.dirname, 'node_modules', name, 'package.json'))).version;
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${figure(totalmem() / 2 ** 30)} GiB, Linux ${release()}, load ${figure(loadavg()[0])}`,
  `\nNode ${process.version}, Colyseus ${version('@colyseus/core')}, boardgame.io ${version('boardgame.io')}`,
);
const targets = parts.flatMap((part) => PARTS[part]());
if (targets.length > 0) printTable('Targets', ['What', 'Measured', 'At most', ''], targets);
