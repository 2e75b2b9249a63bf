import type { Page } from '@playwright/test';
import { expect } from './test';
import { overhear, type Passing } from './wire';

function holdMessagesOnDemand(): void {
  let held: (() => void)[] | undefined;
  addEventListener('hold-messages', () => (held = []));
  addEventListener('release-messages', () => {
    for (const deliver of held ?? []) deliver();
    held = undefined;
  });
  addEventListener('wire-in', (event) => {
    const { text, pass } = (event as Passing).detail;
    if (!held || text === '{"type":"pong"}') return;
    event.preventDefault();
    held.push(() => pass(text));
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
  await overhear(page, (message) => {
    if (message.type === 'command') unanswered.add(message.id);
    if (message.type === 'refused' && message.problem.code === 'malformed')
      faults.push(JSON.stringify(message));
    if (message.type === 'ack' || message.type === 'refused') unanswered.delete(message.id);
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
