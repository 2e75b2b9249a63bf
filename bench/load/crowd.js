// The load generator: tables that play the script, whatever the server.

import { setTimeout as sleep } from 'node:timers/promises';
import { clocksAt, script, SEATS } from './script.js';

/**
 * A table's five connections. `play` returns false, and sends nothing, while a clock forbids the move.
 * @typedef {{ play(move: import('./script.js').Move): boolean }} Table
 *
 * Seats a table and deals. It calls `told` each time one seat learns of the last move, and throws
 * if the server refuses a move or drops a seat.
 * @typedef {(port: number, clocks: import('./script.js').Clocks, told: () => void) => Promise<Table>} Open
 */

const OPENED_AT_ONCE = 16;
const RETRY_AFTER = 10;
/** Three keys a second, as on a phone. */
const KEY_PACE = 1000 / 3;

export class Crowd {
  /** Whether sentences come key by key. */
  typed = false;
  /** Moves and keys that all five seats have been told of. */
  played = 0;
  /** Milliseconds from each interrupt sent to the last seat told. @type {number[]} */
  interrupts = [];
  /** The same for cards and passes too, which gives a steadier p99. @type {number[]} */
  taps = [];
  /** The same for keys. @type {number[]} */
  keys = [];
  /** For each table, the way to make its next move. @type {(() => Promise<void>)[]} */
  #tables = [];
  #open;
  #pace;

  /**
   * @param {Open} open
   * @param {number} port
   * @param {number} pace The mean time between a table's moves, in milliseconds
   */
  constructor(open, port, pace) {
    this.#open = (told) => open(port, clocksAt(pace), told);
    this.#pace = pace;
  }

  /** @param {number} size */
  async growTo(size) {
    let next = this.#tables.length;
    const opener = async () => {
      while (next < size) this.#tables.push(await this.#seat(next++));
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
  }

  /**
   * Each table makes this many moves, as fast as its clocks allow.
   * @param {number} moves
   */
  async rush(moves) {
    const run = async (move) => {
      for (let made = 0; made < moves; made++) await move();
    };
    await Promise.all(this.#tables.map(run));
  }

  /**
   * Plays at the pace for as long as `watch` takes. A table that is behind does not slow its schedule.
   * @template T
   * @param {() => Promise<T>} watch
   * @returns {Promise<T>}
   */
  async playDuring(watch) {
    let playing = true;
    const pace = this.typed ? KEY_PACE : this.#pace;
    const run = async (move) => {
      let due = performance.now() + Math.random() * pace;
      for (;;) {
        await sleep(Math.max(0, due - performance.now()));
        if (!playing) return;
        await move();
        due += (0.5 + Math.random()) * pace;
      }
    };
    const tables = this.#tables.map(run);
    const seen = await watch();
    playing = false;
    await Promise.all(tables);
    return seen;
  }

  /** @param {number} index */
  async #seat(index) {
    let untold = 0;
    let allTold;
    const table = await this.#open(() => {
      if (--untold < 0) throw new Error('a seat was told of a move twice');
      if (untold === 0) allTold(performance.now());
    });
    const moves = script(index, () => this.typed);
    return async () => {
      const move = moves.next().value;
      const told = new Promise((resolve) => (allTold = resolve));
      untold = SEATS;
      let sent = performance.now();
      while (!table.play(move)) {
        await sleep(RETRY_AFTER);
        sent = performance.now();
      }
      const took = (await told) - sent;
      this.played++;
      if (move.kind === 'interrupt') this.interrupts.push(took);
      if (move.kind === 'key') this.keys.push(took);
      else if (move.kind !== 'sentence') this.taps.push(took);
    };
  }
}
