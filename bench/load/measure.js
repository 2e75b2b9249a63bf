import { setTimeout as sleep } from 'node:timers/promises';

/**
 * @typedef {object} Sample
 * @property {number} rate Moves and keys a second
 * @property {number} cpu The server's microseconds for each
 * @property {number} memory The server's resident KiB
 * @property {number} timed How many interrupts were timed or, if the crowd types, how many keys
 * @property {number} p50 Milliseconds from one of them sent to the last seat told
 * @property {number} p99
 * @property {number} generator The share of one core that the generator took
 */

/** Seconds for the tables to spread out and for their clocks to be running. */
const SETTLING = 3;

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * @param {import('./process.js').Server} server
 * @param {import('./crowd.js').Crowd} crowd
 * @param {number} seconds
 * @returns {Promise<Sample>}
 */
export function measure(server, crowd, seconds) {
  return crowd.playDuring(async () => {
    await sleep(SETTLING * 1000);
    const before = crowd.played;
    [crowd.interrupts, crowd.taps, crowd.keys] = [[], [], []];
    const [began, ran, own] = [performance.now(), server.stopwatch(), process.cpuUsage()];
    await sleep(seconds * 1000);
    const [elapsed, { user, system }] = [performance.now() - began, process.cpuUsage(own)];
    const moves = crowd.played - before;
    const timed = crowd.typed ? crowd.keys : crowd.interrupts;
    return {
      rate: (moves / elapsed) * 1000,
      cpu: ran() / moves,
      memory: server.memory(),
      timed: timed.length,
      p50: quantile(timed, 0.5),
      p99: quantile(timed, 0.99),
      generator: (user + system) / 1000 / elapsed,
    };
  });
}
