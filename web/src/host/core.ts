// The Rust core, with its sockets. What it says is held back until it is taken.

import * as starter from 'virtual:core/starter';
import * as whole from 'virtual:core/whole';
import type { Ask, Module, Start, Tell } from './messages';
import type { Pages } from './pages';

/** An ask whose body has been read, or what a timer calls for. */
export type Job =
  | Exclude<Ask, { type: 'fetch' }>
  | (Omit<Extract<Ask, { type: 'fetch' }>, 'body'> & { body: Uint8Array })
  | { type: 'wake' }
  | { type: 'tend'; minute: number };

/** What `crates/browser/src/worker.rs` calls. Its arrays are views of the core's memory. */
interface Outside extends Pick<Pages, 'read' | 'write' | 'truncate'> {
  size(): number;
  say(socket: number, text: string): void;
  hangUp(socket: number): void;
  respond(status: number, headers: string[], body: Uint8Array): void;
}

export class Core {
  module: Module | undefined;
  /** When it next has something to do, by `performance.now()`. */
  deadline: number | undefined;
  readonly #start: Start;
  /** A socket's number is its place. */
  readonly #ids: string[] = [];
  /** Of the sockets that are at a table. */
  readonly #hellos = new Map<number, string>();
  #host: whole.Host | undefined;
  #said: Tell[] = [];
  #request = '';

  constructor(start: Start, pages: Pages) {
    this.#start = start;
    const id = (socket: number): string => this.#ids[socket] ?? '';
    const outside: Outside = {
      size: () => pages.size,
      read: (offset, into) => pages.read(offset, into),
      write: (offset, page) => pages.write(offset, page),
      truncate: (size) => pages.truncate(size),
      say: (socket, text) => this.#said.push({ type: 'message', id: id(socket), text }),
      hangUp: (socket) => this.#said.push({ type: 'closed', id: id(socket) }),
      respond: (status, headers, body) =>
        this.#said.push({ type: 'response', id: this.#request, status, headers, body: body.slice() }),
    };
    Object.assign(globalThis, { outside });
  }

  get isOpen(): boolean {
    return this.#host !== undefined;
  }

  async load(module: Module, wasm: ArrayBuffer): Promise<void> {
    const glue = { starter, whole }[module];
    await glue.default({ module_or_path: wasm });
    glue.mount();
    this.module = module;
  }

  /** Forgets all that it has in memory, and what it has said. Its sockets stay. */
  close(): void {
    this.#host?.free();
    this.#host = undefined;
    this.#said = [];
  }

  /** Throws the code of a trouble. */
  open(): void {
    const { Host } = this.module === 'whole' ? whole : starter;
    this.#host = new Host(this.#start.seed, this.#start.pace);
    for (const [socket, hello] of this.#hellos) this.#host.greet(socket, hello, true);
  }

  /** Returns whether a request or a hello was granted. */
  run(job: Job): boolean {
    const host = this.#host as whole.Host;
    let granted = true;
    if (job.type === 'fetch') {
      this.#request = job.id;
      host.fetch(job.method, job.path, job.headers, job.body);
      granted = this.#said.some((tell) => tell.type === 'response' && tell.status < 400);
    } else if (job.type === 'greet') granted = host.greet(this.#number(job.id), job.text, false);
    else if (job.type === 'send') host.receive(this.#number(job.id), job.text);
    else if (job.type === 'tend') host.tend(job.minute);
    else if (job.type === 'close') {
      for (const socket of this.#hellos.keys())
        if (this.#ids[socket]?.startsWith(job.id)) host.depart(socket);
    }
    this.deadline = host.catchUp();
    return granted;
  }

  /** Takes back its answer to a request. */
  withhold(id: string): void {
    this.#said = this.#said.filter((tell) => tell.id !== id);
  }

  /** All that it has said, once `job` stands for good. */
  take(job: Job): Tell[] {
    if (job.type === 'greet') this.#hellos.set(this.#number(job.id), job.text);
    for (const { type, id } of this.#said) if (type === 'closed') this.#hellos.delete(this.#number(id));
    return this.#said.splice(0);
  }

  #number(id: string): number {
    const known = this.#ids.lastIndexOf(id);
    return known < 0 ? this.#ids.push(id) - 1 : known;
  }
}
