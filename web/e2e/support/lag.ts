import type { Page } from '@playwright/test';
import type { ClientMessage, ServerMessage } from '../../src/protocol';
import { expect } from './test';

function holdMessagesOnDemand(): void {
  let held: (() => void)[] | undefined;
  addEventListener('hold-messages', () => (held = []));
  addEventListener('release-messages', () => {
    for (const deliver of held ?? []) deliver();
    held = undefined;
  });
  const { set } = Object.getOwnPropertyDescriptors(WebSocket.prototype).onmessage;
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(listener: ((event: MessageEvent<string>) => void) | null) {
      const receive = (event: MessageEvent<string>) =>
        held && event.data !== '{"type":"pong"}' ? held.push(() => listener?.(event)) : listener?.(event);
      set?.call(this, listener && receive);
    },
  });
}

/**
 * Computers play on while a test looks at the page and taps. This gives a way to make a move during which the
 * page hears nothing, as on a slow network: no button can vanish, and a late move is refused as a person's is.
 * It applies from the page's next load.
 */
export async function lagging(page: Page) {
  const unanswered = new Set<string>();
  const faults: string[] = [];
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      const message = JSON.parse(String(payload)) as ClientMessage;
      if (message.type === 'command') unanswered.add(message.id);
    });
    socket.on('framereceived', ({ payload }) => {
      const message = JSON.parse(String(payload)) as ServerMessage;
      if (message.type === 'refused' && message.problem.code === 'malformed') faults.push(String(payload));
      if (message.type === 'ack' || message.type === 'refused') unanswered.delete(message.id);
    });
  });
  await page.addInitScript(holdMessagesOnDemand);
  return async (move: () => Promise<void>) => {
    await page.evaluate(() => dispatchEvent(new Event('hold-messages')));
    await move();
    await page.evaluate(() => dispatchEvent(new Event('release-messages')));
    await expect.poll(() => unanswered.size, { intervals: [20] }).toBe(0);
    expect(faults).toEqual([]);
  };
}
