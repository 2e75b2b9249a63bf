// Requests and sockets, for a host that is a worker in this tab or in another.

import type { Socket, SocketListener } from '../net/transport';
import type { Ask, Tell } from './messages';
import { Tabs } from './tabs';

/** It is given nothing if the host has changed before answering. */
type Waiter = (tell?: Tell) => void;

const waiting = new Map<string, Waiter>();
let tabs: Tabs | undefined;
let count = 0;

/** The host starts at the first call, so that the first screen does not wait for it. */
function begin(waiter: Waiter): string {
  // Browsers give locks only to a page on HTTPS, on localhost or in a file.
  if ('locks' in navigator) {
    tabs ??= new Tabs({
      hear: (tell) => waiting.get(tell.id)?.(tell),
      broken: () => [...waiting.values()].forEach((waiter) => waiter()),
    });
  }
  const id = `${tabs?.tab}${count++}.`;
  waiting.set(id, waiter);
  return id;
}

function ask(ask: Ask): void {
  if (tabs) tabs.ask(ask);
  else queueMicrotask(() => waiting.get(ask.id)?.({ type: 'failed', id: ask.id, code: 'insecure_page' }));
}

function responseOf(tell: Tell | undefined): Response {
  if (tell?.type === 'failed') return new Response(JSON.stringify({ code: tell.code }), { status: 503 });
  if (tell?.type !== 'response') throw new TypeError('the host has changed');
  const headers = new Headers();
  tell.headers.forEach((name, at, all) => at % 2 === 0 && headers.append(name, all[at + 1] ?? ''));
  return new Response(tell.body, { status: tell.status, headers });
}

/** It has no time limit: a host that goes is noticed, and the first answer may wait for a download. */
export async function hostFetch(path: string, init: RequestInit = {}): Promise<Response> {
  const { method = 'GET' } = init;
  const [headers, body] = [[...new Headers(init.headers)].flat(), (init.body ?? '') as Blob | string];
  const once = (): Promise<Tell | undefined> =>
    new Promise((resolve) => {
      const id = begin((tell) => {
        waiting.delete(id);
        resolve(tell);
      });
      ask({ type: 'fetch', id, method, path, headers, body });
    });
  // Anything else may have been done already.
  return responseOf((await once()) ?? (method === 'GET' ? await once() : undefined));
}

export function connect(hello: string, listener: SocketListener): Socket {
  const id = begin((tell) => {
    if (tell?.type === 'message') return listener.message(tell.text);
    if (tell?.type === 'failed') {
      listener.message(JSON.stringify({ type: 'error', problem: { code: tell.code }, fatal: false }));
    }
    waiting.delete(id);
    listener.closed(true);
  });
  ask({ type: 'greet', id, text: hello });
  return {
    send(text) {
      if (typeof text === 'string') ask({ type: 'send', id, text });
    },
    unsentBytes: () => 0,
    close() {
      waiting.delete(id);
      ask({ type: 'close', id });
    },
  };
}
