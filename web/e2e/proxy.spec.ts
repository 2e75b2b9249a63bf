import { nginx } from './support/nginx';
import { button, deal, host, join } from './support/tale';
import { test as base, expect, type Device } from './support/test';

type Behind = (without?: RegExp) => Promise<{ url: string; proxied: Device }>;

const test = base.extend<{ behind: Behind }>({
  behind: async ({ server, device }, use) => {
    let proxy: Awaited<ReturnType<typeof nginx>> | undefined;
    await use(async (without) => {
      proxy = await nginx(server, without);
      const { url } = proxy;
      return { url, proxied: (size) => device(size, { baseURL: url, ignoreHTTPSErrors: true }) };
    });
    await proxy?.stop();
  },
});

test('a game is played behind nginx, with TLS and under a sub-path, across a restart', async ({
  behind,
  server,
}) => {
  const { url, proxied } = await behind();
  const page = await proxied('phone');
  const astray: string[] = [];
  page.on('response', (response) => {
    if (response.status() === 404) astray.push(response.url());
  });
  await page.goto(url.replace(/\/$/, ''));
  const socket = page.waitForEvent('websocket');
  const { host: ada, code } = await host(() => Promise.resolve(page), 'Ada');
  expect((await socket).url()).toBe(`${url.replace('https', 'wss')}socket`);
  expect(page.url()).toBe(`${url}#/t/${code}`);

  const bob = await join(proxied, code, 'Bob');
  await deal(ada);
  await ada.play();
  await server.stop('SIGTERM');
  await server.start();
  await ada.pass();
  await bob.expectFloor();
  await ada.cards
    .locator('img')
    .first()
    .evaluate((image: HTMLImageElement) => image.decode());
  expect(astray).toEqual([]);
});

test('a proxy that drops the Upgrade header is named as the cause', async ({ behind }) => {
  const page = await (await behind(/Upgrade/)).proxied('phone');
  await page.getByRole('textbox', { name: 'Votre prénom' }).fill('Ada');
  await button(page, 'Ouvrir une table').click();
  await expect(page.getByText(/un proxy .*en-tête Upgrade/)).toBeVisible();
});

test('a proxy that hides the host is named as the cause, and --public-url mends it', async ({
  behind,
  server,
}) => {
  const { url, proxied } = await behind(/header Host/);
  const page = await proxied('phone');
  await page.getByRole('textbox', { name: 'Votre prénom' }).fill('Ada');
  await button(page, 'Ouvrir une table').click();
  await expect(page.getByText(/Derrière un proxy.*--public-url/)).toBeVisible();

  await server.stop();
  await server.start('--public-url', url);
  await host(() => Promise.resolve(page), 'Ada');
});
