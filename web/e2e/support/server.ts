import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BINARY =
  process.env.VEILLEE_BINARY ?? fileURLToPath(new URL('../../../target/debug/veillee', import.meta.url));

/** It fixes every shuffle, roll and computer teller. A test chooses another with `test.use({ seed })`. */
export const DEFAULT_SEED = Number(process.env.VEILLEE_SEED ?? 1);

/** The real binary, on a free port of loopback, with a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), 'veillee-'));
  port = 0;
  /** Added to the next start's environment. */
  env: Record<string, string> = {};
  #process: ChildProcess | undefined;

  constructor(
    readonly seed = DEFAULT_SEED,
    readonly https = false,
  ) {}

  get url() {
    return `${this.https ? 'https' : 'http'}://veillee.test:${this.port}/`;
  }

  /** What makes a browser on the hosting computer the operator's. */
  get operatorLink() {
    const flags = ['--data', this.data, '--public-url', `http://localhost:${this.port}/`];
    return /http\S+/.exec(execFileSync(BINARY, ['operator', ...flags], { encoding: 'utf8' }))?.[0] ?? '';
  }

  /** Started again, it keeps its port and its data. */
  start(...flags: string[]) {
    return this.launch(['serve', '--listen', `127.0.0.1:${this.port}`, '--data', this.data, ...flags]);
  }

  async launch(words: string[]) {
    const child = spawn(BINARY, words, {
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, VEILLEE_SEED: String(this.seed), ...this.env },
    });
    this.#process = child;
    this.port = await new Promise((resolve, reject) => {
      child
        .once('error', reject)
        .once('exit', (status) => reject(new Error(`the server ended with ${status}`)));
      child.stderr.on('data', (text) => {
        if (/WARN|ERROR|error/.test(String(text))) process.stderr.write(String(text));
        const port = /started .*address=127\.0\.0\.1:(\d+)/.exec(String(text))?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  get exitStatus() {
    return this.#process?.exitCode;
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill(signal)) await once(child, 'exit');
  }

  async dispose() {
    await this.stop();
    // Windows lets go of a killed program's files a moment later.
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
  }
}
