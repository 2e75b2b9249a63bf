// One load on SQLite, on PostgreSQL, and on PostgreSQL with players who reach the wrong node.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { start } from './contenders.js';
import { Crowd } from './crowd.js';
import { measure } from './measure.js';
import { Postgres } from './postgres.js';
import { HOST } from './process.js';
import { CYCLE } from './script.js';

export const STORES = {
  sqlite: 'SQLite',
  postgres: 'PostgreSQL',
  carried: 'PostgreSQL, four seats in five through another node',
};

const WRITTEN = "SELECT pg_current_wal_lsn() - '0/0'";
const KEPT = "SELECT pg_total_relation_size('log')";

/**
 * @param {keyof typeof STORES} store
 * @param {string} data
 * @param {number} pace
 * @param {number[]} sizes
 */
export async function measureStore(store, data, pace, sizes) {
  mkdirSync(join(data, 'database'));
  const database = store === 'sqlite' ? undefined : await new Postgres(join(data, 'database')).start();
  const flags = database ? ['--database', database.url] : [];
  const first = await start('veillee', join(data, 'first'), flags);
  const second = store === 'carried' ? await start('veillee', join(data, 'second'), flags) : undefined;
  // A node listens at once, but answers only when it has joined.
  for (const { port } of second ? [first, second] : [first]) await fetch(`http://${HOST}:${port}/healthz`);
  const servers = second ? [first.server, second.server] : [first.server];
  const crowd = new Crowd((...table) => first.open(...table, second?.port), first.port, pace);
  const together = {
    memory: () => servers.reduce((sum, server) => sum + server.memory(), 0),
    stopwatch() {
      const watches = servers.map((server) => server.stopwatch());
      return () => watches.reduce((sum, ran) => sum + ran(), 0);
    },
  };
  const counters = () => [database?.ran() ?? 0, database?.number(WRITTEN) ?? 0, database?.number(KEPT) ?? 0];
  const idle = together.memory();
  const samples = [];
  for (const tables of sizes) {
    await crowd.growTo(tables);
    const [before, played] = [counters(), crowd.played];
    const sample = await measure(together, crowd, CYCLE.length);
    const [databaseCpu, written, kept] = counters().map(
      (now, at) => (now - before[at]) / (crowd.played - played),
    );
    samples.push({
      tables,
      ...sample,
      perTable: (sample.memory - idle) / tables,
      databaseCpu,
      written,
      kept,
    });
  }
  return samples;
}
