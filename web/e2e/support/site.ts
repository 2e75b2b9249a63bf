import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BrowserContext } from '@playwright/test';
import { DEFAULT_SEED, Server } from './server';
import type { Visitor } from './visitor';

export const SITE =
  process.env.VEILLEE_SITE ?? fileURLToPath(new URL('../../../target/site-folder', import.meta.url));
const PATH = '/school/veillee/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The site in a server's place: its files and nothing more, under any path of two folders. */
export class Site extends Server {
  /** Another folder is a new version. */
  folder = SITE;
  /** Under any other name, the page takes its address for one that friends can open. */
  hostname = 'localhost';
  /** The files that were asked for. */
  readonly served = new Set<string>();
  readonly #contexts: BrowserContext[] = [];
  #pace: number | undefined;
  readonly #files = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname;
    const file = join(this.folder, path.split('/').slice(3).join('/') || 'index.html');
    const bytes = await readFile(file).catch(() => undefined);
    if (bytes) this.served.add(file);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, { 'content-type': type }).end(bytes);
  });

  /** A browser trusts localhost as it does HTTPS. */
  override get url() {
    return `http://${this.hostname}:${this.port}${PATH}`;
  }

  /** Of the binary's flags it takes the tellers' pace, which applies from each page's next load. */
  override async start(...flags: string[]) {
    if (!existsSync(SITE)) throw new Error(`run scripts/site ${SITE}`);
    if (flags[0] === '--teller-pace') this.#pace = Number(flags[1]);
    for (const context of this.#contexts.splice(0)) await this.prepare(context);
    await once(this.#files.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.#files.address() as AddressInfo).port;
  }

  override async stop() {
    this.#files.close().closeAllConnections();
  }

  /** Gives this browser's host the seed and the pace. */
  async prepare(context: BrowserContext) {
    this.#contexts.push(context);
    await context.addInitScript(
      ([key, value]) => location.hostname.endsWith('localhost') && localStorage.setItem(key, value),
      [`veillee(${PATH}).test`, JSON.stringify({ seed: this.seed, pace: this.#pace })],
    );
  }
}

/** Gives another browser's host its seed, which it reads when it is first needed. */
export function seedHost(visitor: Visitor, place: string) {
  const [key, value] = [`veillee(${place}).test`, JSON.stringify({ seed: DEFAULT_SEED })];
  return visitor.run((key, value) => localStorage.setItem(key, value), key, value);
}
