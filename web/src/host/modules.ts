// The core's two modules. The worker has the page fetch them, since a site may be one file.

import type { Module } from './messages';

export class Modules {
  readonly #ask: (module: Module) => void;
  readonly #coming = new Map<Module, Promise<Blob | undefined>>();
  readonly #receivers = new Map<Module, (gzipped: Blob | undefined) => void>();

  constructor(ask: (module: Module) => void) {
    this.#ask = ask;
  }

  download(module: Module): Promise<Blob | undefined> {
    const coming = this.#coming.get(module) ?? new Promise((resolve) => this.#receivers.set(module, resolve));
    if (!this.#coming.has(module)) this.#ask(module);
    this.#coming.set(module, coming);
    return coming;
  }

  receive(module: Module, gzipped: Blob | undefined): void {
    this.#receivers.get(module)?.(gzipped);
    this.#receivers.delete(module);
  }

  /** Undefined if it could not be had whole. It is then asked for afresh the next time. */
  async take(module: Module): Promise<ArrayBuffer | undefined> {
    const gzipped = await this.download(module);
    this.#coming.delete(module);
    // eslint-disable-next-line baseline/use-baseline -- Not in Safari 16: it came with 16.4, which the site needs and every such device can get.
    const wasm = gzipped?.stream().pipeThrough(new DecompressionStream('gzip'));
    return wasm && new Response(wasm).arrayBuffer().catch(() => undefined);
  }
}
