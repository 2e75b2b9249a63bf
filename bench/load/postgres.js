// A PostgreSQL of the benchmark's own, with its default settings, and what Linux counts of it.

import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, HOST } from './process.js';

const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const USER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

/** @param {string} name */
const program = (name) => (existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin', name) : name);

export class Postgres {
  #folder;
  url = '';

  /** @param {string} folder An empty one, which it may own */
  constructor(folder) {
    this.#folder = folder;
  }

  async start() {
    const port = await freePort();
    if (USER.uid) chownSync(this.#folder, USER.uid, USER.gid);
    this.#run('initdb', '-D', 'data', '-U', 'veillee', '-A', 'trust', '-E', 'UTF8', '--locale=C');
    const settings = `-p ${port} -c listen_addresses=${HOST} -c unix_socket_directories=`;
    this.#run('pg_ctl', 'start', '-w', '-D', 'data', '-l', 'log', '-o', settings);
    process.on('exit', () => this.#run('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate'));
    this.url = `postgres://veillee@${HOST}:${port}/postgres`;
    return this;
  }

  /**
   * @param {string} select
   * @returns {number}
   */
  number(select) {
    return Number(this.#run('psql', '-XAt', this.url, '-c', select));
  }

  /** @returns {number} Microseconds that its processes have run, in the kernel too */
  ran() {
    const first = parseInt(readFileSync(join(this.#folder, 'data/postmaster.pid'), 'utf8'));
    const others = readFileSync(`/proc/${first}/task/${first}/children`, 'utf8').split(' ').filter(Boolean);
    const ran = (id) =>
      existsSync(`/proc/${id}`) ? parseInt(readFileSync(`/proc/${id}/schedstat`, 'utf8')) : 0;
    return [first, ...others].reduce((sum, id) => sum + ran(id), 0) / 1000;
  }

  #run(name, ...parameters) {
    return execFileSync(program(name), parameters, { cwd: this.#folder, encoding: 'utf8', ...USER });
  }
}
