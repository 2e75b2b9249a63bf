import type { Page } from '@playwright/test';
import { banner, setUp, start } from './support/builder';
import { olderRelease } from './support/older';
import { button, deal, host, join } from './support/tale';
import { expect, test, type Device } from './support/test';

/** Counts what crosses the network for a page: files with their headers, and the socket's messages. */
async function meter(page: Page) {
  const network = await page.context().newCDPSession(page);
  const cost = { bytes: 0, files: [] as string[], pending: new Map<string, string>() };
  network.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (request.url.startsWith('http')) cost.pending.set(requestId, new URL(request.url).pathname);
  });
  network.on('Network.loadingFailed', ({ requestId }) => cost.pending.delete(requestId));
  network.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    const path = cost.pending.get(requestId);
    cost.pending.delete(requestId);
    if (!path || encodedDataLength === 0) return;
    cost.bytes += encodedDataLength;
    cost.files.push(path);
  });
  network.on('Network.webSocketFrameReceived', ({ response }) => {
    cost.bytes += Buffer.byteLength(response.payloadData);
  });
  await network.send('Network.enable');
  return async () => {
    await page.evaluate(async () => {
      const shown = [...document.images].filter((image) => image.loading !== 'lazy');
      await Promise.all([document.fonts.ready, ...shown.map((image) => image.decode())]);
    });
    await expect.poll(() => cost.pending.size).toBe(0);
    return { kilobytes: Math.round(cost.bytes / 1000), files: cost.files.splice(0) };
  };
}

/** A phone with nothing in its cache, on plain HTTP, where browsers do not accept Brotli. */
async function newPhone(device: Device) {
  const page = await device('phone');
  await page.goto('about:blank');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const spent = await meter(page);
  await page.goto('./');
  await button(page, 'Ouvrir une table').waitFor();
  return { page, spent };
}

test('the first screen and the largest hand stay within their budgets, and are not fetched twice', async ({
  device,
}) => {
  const { page, spent } = await newPhone(device);
  const first = await spent();
  expect(first.files.join()).toMatch(/\.js\b.*\.woff2/);
  expect(first.kilobytes).toBeLessThan(150);

  const table = await host(() => Promise.resolve(page), 'Ada');
  await join(device, table.code, 'Bob');
  await deal(table.host);
  await expect(table.host.cards).toHaveCount(10);
  const dealt = await spent();
  console.log(`first screen: ${first.kilobytes} KB; to a dealt hand: ${dealt.kilobytes} KB`);
  expect(dealt.kilobytes).toBeLessThan(500);

  await page.reload();
  await expect(table.host.cards).toHaveCount(10);
  const again = await spent();
  const fetchedBefore = [...first.files, ...dealt.files].filter((path) =>
    /^\/(assets|art|icons|packs)/.test(path),
  );
  expect(again.files.filter((path) => fetchedBefore.includes(path))).toEqual([]);
});

test('the way to the twenty cards of La Fabrique stays within the same budget', async ({ device }) => {
  const { page, spent } = await newPhone(device);
  await setUp(page, ['Léa', 'Tom']);
  await start(page);
  await expect(banner(page)).toContainText('Léa');
  const { kilobytes } = await spent();
  console.log(`to La Fabrique's first turn: ${kilobytes} KB`);
  expect(kilobytes).toBeLessThan(500);
});

test('an open page plays on through an upgrade, and renews itself when it needs a file that is gone', async ({
  device,
  server,
}) => {
  const release = await olderRelease(server);
  const page = await device('phone', { baseURL: release.url });
  const table = await host(() => Promise.resolve(page), 'Ada');
  await join(device, table.code, 'Bob');
  await deal(table.host);

  await release.upgrade();
  await table.host.play();
  const script = page.locator('script[type=module]');
  await expect(script).toHaveAttribute('src', /older/);

  await page.goto('./#/rules');
  await expect(script).toHaveAttribute('src', /assets/);
  await page.getByRole('heading', { level: 2 }).first().waitFor();
  await page.goBack();
  await expect(table.host.cards).toHaveCount(9);
});

test('the policy lets the video that keeps a screen awake play, and no script but ours run', async ({
  device,
}) => {
  const page = await device('phone');
  await page.evaluate(() => {
    const { play } = Object.getOwnPropertyDescriptors(HTMLMediaElement.prototype);
    HTMLVideoElement.prototype.play = function () {
      this.addEventListener('playing', () => (document.body.dataset.awake = 'yes'));
      return play.value?.call(this) ?? Promise.resolve();
    };
  });
  await host(() => Promise.resolve(page), 'Ada');
  await page.getByRole('heading', { name: 'Autour de la table' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-awake', 'yes');

  // This breach is meant, so the listener that fails a test for one is taken off.
  await page.context().removeAllListeners('console');
  await expect(page.addScriptTag({ content: 'document.title = "foreign"' })).rejects.toThrow(
    /Content Security Policy/,
  );
  await expect(page).not.toHaveTitle('foreign');
});
