// A page's messages to and from its table, whether they take a WebSocket or go to a worker.

import type { Page } from '@playwright/test';
import type { ClientMessage, ServerMessage } from '../../src/protocol';

/** The page's `wire-in` or `wire-out` event. Cancelled, its message goes no further until it is passed. */
export type Passing = CustomEvent<{ text: string; pass(text: string): void }>;

function tap(): void {
  if (Object.hasOwn(window, 'isTapped')) return;
  Object.assign(window, { isTapped: true });
  const relay = (type: string, data: unknown, deliver: (data: unknown) => void) => {
    const text = typeof data === 'string' ? data : (data as { text?: string }).text;
    if (text === undefined) return deliver(data);
    const pass = (text: string) => deliver(typeof data === 'string' ? text : { ...(data as object), text });
    if (dispatchEvent(new CustomEvent(type, { cancelable: true, detail: { text, pass } }))) pass(text);
  };
  for (const [{ prototype }, sender] of [
    [WebSocket, 'send'],
    [Worker, 'postMessage'],
  ] as const) {
    const { onmessage, [sender]: send } = Object.getOwnPropertyDescriptors<object>(prototype);
    Object.defineProperty(prototype, sender, {
      value(data: unknown) {
        relay('wire-out', data, (data) => send.value.call(this, data));
      },
    });
    Object.defineProperty(prototype, 'onmessage', {
      set(listener: ((event: { data: unknown }) => void) | null) {
        const receive = (event: MessageEvent) => relay('wire-in', event.data, (data) => listener?.({ data }));
        onmessage.set?.call(this, listener && receive);
      },
    });
  }
}

let listeners = 0;

/** It applies from the page's next load. */
export async function overhear(page: Page, listener: (message: ClientMessage | ServerMessage) => void) {
  const name = `overhear${listeners++}`;
  await page.exposeFunction(name, (text: string) => listener(JSON.parse(text)));
  await page.addInitScript(tap);
  await page.addInitScript((name) => {
    for (const type of ['wire-in', 'wire-out']) {
      addEventListener(type, (event) => Reflect.get(window, name)((event as Passing).detail.text));
    }
  }, name);
}
