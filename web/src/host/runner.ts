// Runs one job on the core, and stores what it wrote before anyone hears of it.

import { Core, type Job } from './core';
import type { Module, Start, Tell } from './messages';
import type { Modules } from './modules';
import { Pages } from './pages';

const isNamed = (error: unknown, name: string): boolean =>
  error instanceof DOMException && error.name === name;

/** The core throws such codes too. */
function refuse(code: Extract<Tell, { type: 'failed' }>['code']): never {
  throw code;
}

export class Runner {
  readonly #pages: Pages;
  readonly #core: Core;
  readonly #modules: Modules;
  readonly #enqueue: (job: Job) => void;
  readonly #postponed = new WeakSet<Job>();

  private constructor(start: Start, pages: Pages, modules: Modules, enqueue: (job: Job) => void) {
    this.#pages = pages;
    this.#core = new Core(start, pages);
    this.#modules = modules;
    this.#enqueue = enqueue;
  }

  /** Throws the code of a trouble. */
  static async start(start: Start, modules: Modules, enqueue: (job: Job) => void): Promise<Runner> {
    const pages = await Pages.open(start.database).catch((error: unknown) =>
      refuse(isNamed(error, 'VersionError') ? 'newer_data' : 'no_storage'),
    );
    return new Runner(start, pages, modules, enqueue);
  }

  get deadline(): number | undefined {
    return this.#core.deadline;
  }

  /** Throws the code of a trouble if the job was not begun. After any other error, the worker is to be ended. */
  async run(job: Job): Promise<Tell[]> {
    const core = this.#core;
    // Only the whole core can upgrade and sweep what is already there.
    if (!core.module) await this.#load(this.#pages.size === 0 ? 'starter' : 'whole');
    if (core.module === 'starter' && this.#postponed.has(job)) await this.#load('whole');
    if (!core.isOpen) await this.#open();
    const granted = core.run(job);
    if (granted || core.module === 'whole') return this.#finish(job);

    // What the starter does not grant, the whole core may. The game goes on while a request waits for it.
    if (job.type === 'fetch') {
      core.withhold(job.id);
      this.#postponed.add(job);
      void this.#modules.download('whole').then(() => this.#enqueue(job));
      return this.#finish({ type: 'wake' });
    }
    this.#forget();
    await this.#load('whole');
    return this.run(job);
  }

  async #finish(job: Job): Promise<Tell[]> {
    if (!(await this.#store())) {
      // The job again, on a disk that SQLite finds full: the core then refuses as a server's would.
      this.#pages.full = true;
      try {
        this.#core.open();
        this.#core.run(job);
      } finally {
        this.#pages.full = false;
      }
    }
    return this.#core.take(job);
  }

  async #load(module: Module): Promise<void> {
    const wasm = (await this.#modules.take(module)) ?? refuse('not_downloaded');
    this.#forget();
    await this.#core.load(module, wasm);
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
}
