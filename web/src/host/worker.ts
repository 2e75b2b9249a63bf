// The worker: one job at a time, from the pages and from its own timers.

import type { Job } from './core';
import type { Ask, FromWorker, Module, Start, Tell, ToWorker } from './messages';
import { Runner } from './runner';

const MINUTE = 60_000;

let start: Start;
let runner: Runner | undefined;
let queue = Promise.resolve();
let stopped = false;
let alarm: ReturnType<typeof setTimeout> | undefined;
let downloaded: (gzipped: Blob | undefined) => void;

const post = (message: FromWorker): void => postMessage(message);

function download(module: Module): Promise<Blob | undefined> {
  post({ type: 'load', module });
  return new Promise((resolve) => (downloaded = resolve));
}

async function bytesOf(body: Blob | string): Promise<Uint8Array> {
  if (typeof body === 'string') return new TextEncoder().encode(body);
  // A file may have been moved since it was chosen.
  return new Uint8Array(await body.arrayBuffer().catch(() => Promise.reject('storage_failed')));
}

async function work(next: Ask | Exclude<Job, { id: string }>): Promise<void> {
  if (stopped) return;
  try {
    runner ??= await Runner.start(start, download);
    const job = next.type === 'fetch' ? { ...next, body: await bytesOf(next.body) } : next;
    (await runner.run(job)).forEach(post);
    clearTimeout(alarm);
    const wait = (runner.deadline ?? Infinity) - performance.now();
    alarm = setTimeout(() => enqueue({ type: 'wake' }), Math.min(Math.ceil(wait), MINUTE));
  } catch (error) {
    if (typeof error !== 'string') {
      console.error(error);
      stopped = true;
      post({ type: 'stopped' });
    } else if ('id' in next) post({ type: 'failed', id: next.id, code: error } as Tell);
  }
}

function enqueue(next: Parameters<typeof work>[0]): void {
  queue = queue.then(() => work(next));
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'module') downloaded(data.gzipped);
  else if (data.type !== 'start') enqueue(data);
  else {
    start = data;
    let minute = 0;
    const tend = (): void => enqueue({ type: 'tend', minute: minute++ });
    tend();
    setInterval(tend, MINUTE);
  }
};
