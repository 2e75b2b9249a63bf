// The worker: one job at a time, from the pages and from its own timers.

import type { Job } from './core';
import type { Ask, FromWorker, Start, Tell, ToWorker } from './messages';
import { Modules } from './modules';
import { Runner } from './runner';

const MINUTE = 60_000;

let start: Start;
let runner: Runner | undefined;
let queue = Promise.resolve();
let stopped = false;
let alarm: ReturnType<typeof setTimeout> | undefined;

const post = (message: FromWorker): void => postMessage(message);
const modules = new Modules((module) => post({ type: 'load', module }));

async function jobOf(next: Ask | Job): Promise<Job> {
  if (next.type !== 'fetch' || next.body instanceof Uint8Array) return next as Job;
  // A file may have been moved since it was chosen.
  const body = await new Response(next.body).arrayBuffer().catch(() => Promise.reject('storage_failed'));
  return { ...next, body: new Uint8Array(body) };
}

async function work(next: Ask | Job): Promise<void> {
  if (stopped) return;
  try {
    runner ??= await Runner.start(start, modules, enqueue);
    (await runner.run(await jobOf(next))).forEach(post);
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

function enqueue(next: Ask | Job): void {
  queue = queue.then(() => work(next));
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'module') modules.receive(data.module, data.gzipped);
  else if (data.type !== 'start') enqueue(data);
  else {
    start = data;
    let minute = 0;
    const tend = (): void => enqueue({ type: 'tend', minute: minute++ });
    tend();
    setInterval(tend, MINUTE);
  }
};
