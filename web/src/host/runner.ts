// Runs one job on the core, and stores what it wrote before anyone hears of it.

import { Core, type Job } from './core';
import type { Module, Start, Tell } from './messages';
import { Pages } from './pages';

type Code = Extract<Tell, { type: 'failed' }>['code'];

const isNamed = (error: unknown, name: string): boolean =>
  error instanceof DOMException && error.name === name;

function refuse(code: Code): never {
  throw code;
}

export class Runner {
  readonly #pages: Pages;
  readonly #core: Core;
  readonly #download: (module: Module) => Promise<Blob | undefined>;

  private constructor(start: Start, pages: Pages, download: (module: Module) => Promise<Blob | undefined>) {
    this.#pages = pages;
    this.#core = new Core(start, pages);
    this.#download = download;
  }

  /** Throws the code of a trouble. */
  static async start(start: Start, download: (module: Module) => Promise<Blob | undefined>): Promise<Runner> {
    const pages = await Pages.open(start.database).catch((error: unknown) =>
      refuse(isNamed(error, 'VersionError') ? 'newer_data' : 'no_storage'),
    );
    return new Runner(start, pages, download);
  }

  get deadline(): number | undefined {
    return this.#core.deadline;
  }

  /** Throws the code of a trouble if the job was not begun. After any other error, the worker is to be ended. */
  async run(job: Job): Promise<Tell[]> {
    const core = this.#core;
    // Only the whole core can upgrade and sweep what is already there.
    if (!core.module) await this.#load(this.#pages.size === 0 ? 'starter' : 'whole');
    if (!core.isOpen) await this.#open();
    if (!core.run(job) && core.module === 'starter') {
      await this.#load('whole');
      this.#forget();
      return this.run(job);
    }
    if (!(await this.#store())) {
      // The job again, on a disk that SQLite finds full: the core then refuses as a server's would.
      this.#pages.full = true;
      try {
        core.open();
        core.run(job);
      } finally {
        this.#pages.full = false;
      }
    }
    return core.take(job);
  }

  async #load(module: Module): Promise<void> {
    const gzipped = (await this.#download(module)) ?? this.#giveUp('not_downloaded');
    // Not in Safari 16: it came with 16.4, which the site needs and every such device can get.
    const wasm = new Response(gzipped.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    await this.#core.load(module, await wasm.catch(() => this.#giveUp('not_downloaded')));
  }

  async #open(): Promise<void> {
    try {
      this.#core.open();
    } catch (error) {
      this.#pages.rollBack();
      throw error;
    }
    if (!(await this.#store())) refuse('disk_full');
  }

  /** False if there is no room. */
  async #store(): Promise<boolean> {
    try {
      await this.#pages.commit();
      return true;
    } catch (error) {
      if (!isNamed(error, 'QuotaExceededError')) throw error;
      this.#forget();
      return false;
    }
  }

  #forget(): void {
    this.#core.close();
    this.#pages.rollBack();
  }

  #giveUp(code: Code): never {
    this.#forget();
    refuse(code);
  }
}
