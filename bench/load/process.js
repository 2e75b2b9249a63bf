// A server's process, and what Linux counts of it.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST = '127.0.0.1';

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export class Server {
  #child;

  /** @param {string[]} command */
  constructor([program, ...parameters]) {
    // A server takes no setting from the caller's VEILLEE_ or NODE_ variables.
    const env = { NODE_ENV: 'production' };
    this.#child = spawn(program, parameters, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    createInterface(this.#child.stderr).on('line', (line) => line.includes(' INFO ') || console.error(line));
    process.on('exit', this.#kill);
  }

  #kill = () => this.#child.kill('SIGKILL');

  /** @param {number} port */
  async listening(port) {
    while (this.#child.exitCode === null) {
      const socket = connect(port, HOST);
      try {
        await once(socket, 'connect');
        return void socket.destroy();
      } catch {
        await sleep(1);
      }
    }
    throw new Error(`${this.#child.spawnfile} stopped before it listened`);
  }

  /**
   * Starts counting the time that its threads run, in the kernel too.
   * @returns {() => number} The microseconds since
   */
  stopwatch() {
    const before = this.#threads();
    return () => [...this.#threads()].reduce((sum, [id, ran]) => sum + ran - (before.get(id) ?? 0), 0) / 1000;
  }

  /** @returns {number} Resident memory, in KiB */
  memory() {
    return this.#status('VmRSS');
  }

  /** @returns {number} The most that it has been */
  mostMemory() {
    return this.#status('VmHWM');
  }

  forgetMostMemory() {
    writeFileSync(`/proc/${this.#child.pid}/clear_refs`, '5');
  }

  /** @param {number} bytes Past these, an allocation fails and the server ends. */
  cap(bytes) {
    execFileSync('prlimit', ['--pid', String(this.#child.pid), `--data=${bytes}`]);
  }

  /** @param {string} field */
  #status(field) {
    return parseInt(readFileSync(`/proc/${this.#child.pid}/status`, 'utf8').split(`${field}:`)[1]);
  }

  async stop() {
    process.off('exit', this.#kill);
    this.#child.kill('SIGTERM');
    await once(this.#child, 'exit');
  }

  /** @returns {Map<string, number>} Nanoseconds run, by thread */
  #threads() {
    const folder = `/proc/${this.#child.pid}/task`;
    const threads = new Map();
    for (const id of readdirSync(folder)) {
      try {
        threads.set(id, parseInt(readFileSync(`${folder}/${id}/schedstat`, 'utf8')));
      } catch (error) {
        // An idle thread of a pool has just ended.
        if (error.code !== 'ENOENT' && error.code !== 'ESRCH') throw error;
      }
    }
    return threads;
  }
}
