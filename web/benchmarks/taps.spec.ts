// From a tap to its result, on the site and against the binary: `npm run benchmarks -- taps`.

import { button, enterRoll, lit, piles, sheet } from '../e2e/support/builder';
import { firstTurn } from '../e2e/support/host';
import { Site } from '../e2e/support/site';
import { test } from '../e2e/support/test';

const [WARM_UPS, ROUNDS, SLOWDOWN] = [2, 30, 4];

/** Notes the time from the next click until the frame after the banner has changed. */
function timeNextTap(): void {
  const text = () => document.querySelector('h1')?.textContent;
  const took = new Promise((resolve) => {
    const watch = async ({ timeStamp }: Event) => {
      const before = text();
      do await new Promise(requestAnimationFrame);
      while (text() === before);
      setTimeout(() => resolve(performance.now() - timeStamp));
    };
    addEventListener('click', watch, { once: true, capture: true });
  });
  Object.assign(window, { took });
}

/** Chromium slows only a page's own thread. This draws out the worker's time on each message as much. */
function slowWorker(slowdown: number): void {
  const { transaction } = IDBDatabase.prototype;
  let since: number | undefined;
  const pay = () => {
    const until = performance.now() + (slowdown - 1) * (performance.now() - (since ?? Infinity));
    while (performance.now() < until);
    since = undefined;
  };
  const { onmessage } = self;
  self.onmessage = (event) => {
    since = performance.now();
    onmessage?.call(self, event);
  };
  IDBDatabase.prototype.transaction = function (...how) {
    const begun = transaction.apply(this, how);
    queueMicrotask(pay);
    return begun;
  };
}

test('from a tap to its result in La Fabrique', async ({ device, server }) => {
  test.slow();
  const site = new Site();
  await site.start();
  const hosts = [];
  for (const [name, baseURL] of Object.entries({ binary: server.url, site: site.url })) {
    const page = await device('tablet', { baseURL });
    await firstTurn(page);
    await page.reload();
    await enterRoll(page, 3);
    const session = await page.context().newCDPSession(page);
    for (const worker of page.workers()) await worker.evaluate(slowWorker, SLOWDOWN);
    hosts.push({ name, page, session, times: [] as number[] });
  }
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const { page, session, times } of hosts) {
      const timed = async (tap: () => Promise<void>) => {
        await page.evaluate(timeNextTap);
        await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
        await tap();
        const took = await page.evaluate(() => Reflect.get(window, 'took') as Promise<number>);
        await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
        if (round >= 0) times.push(took);
      };
      await lit(piles(page)).first().click();
      await timed(() => button(sheet(page), /Je la prends/).click());
      await button(page, 'Outils de l’adulte').press('Enter');
      await timed(() => button(sheet(page), 'Annuler le dernier coup').click());
    }
  }
  const at = (times: number[], share: number) =>
    times.sort((a, b) => a - b)[Math.ceil(times.length * share) - 1];
  console.table(
    hosts.map(({ name, times }) => ({
      name,
      'median, ms': at(times, 0.5).toFixed(0),
      'p95, ms': at(times, 0.95).toFixed(0),
    })),
  );
  await site.dispose();
});
