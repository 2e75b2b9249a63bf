import { addSeat, button, host, join } from './support/tale';
import { expect, inspect, test } from './support/test';

const HELP = /^Un téléphone n’y arrive pas/;

test('a full table says so before a name is typed, until a seat is free', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana', 'tablet');
  const ben = await join(device, code, 'Ben');
  for (let seat = 3; seat <= 12; seat++) await addSeat(ana.page, `Invité ${seat}`);
  await expect(button(ana.page, /^Ajouter quelqu’un/)).toBeHidden();
  const late = await device('phone');
  await late.goto(`./#/t/${code}`);
  await expect(late.getByText(/complète.*12 places/)).toBeVisible();
  await expect(late.getByRole('textbox')).toBeHidden();
  await expect(late.getByText('J’avais déjà une place')).toBeVisible();
  await inspect(late, 'full-table-phone');

  await button(ben.page, 'Options pour Ben').click();
  await button(ben.page, 'Quitter la table').click();
  await button(ben.page, 'Confirmer').click();
  await expect(button(late, 'S’asseoir')).toBeVisible();
});

test('the lobby follows the laptop onto the Wi-Fi, and offers its other addresses', async ({
  device,
  server,
}) => {
  const page = await device('tablet', { baseURL: `http://localhost:${server.port}/` });
  await page.clock.install();
  const { code } = await host(() => Promise.resolve(page), 'Ana');
  await expect(page.getByText('seul cet ordinateur peut ouvrir la table')).toBeVisible();

  const network_urls = ['http://192.168.1.20:7373/', 'http://10.8.0.2:7373/'];
  await page.route('**/api/addresses', (route) =>
    route.fulfill({ json: { public_url: null, network_urls, https: 'same_port' } }),
  );
  await page.clock.fastForward(10_000);
  const link = page.getByLabel('Lien de la table');
  await expect(link).toHaveValue(`${network_urls[0]}#/t/${code}`);
  await inspect(page, 'lobby-help-link-tablet');

  await button(page, HELP).click();
  await page.getByRole('radio', { name: '10.8.0.2' }).check();
  await expect(page.getByRole('dialog')).toContainText('pare-feu');
  await inspect(page, 'connection-help-tablet');
  await page.setViewportSize({ width: 360, height: 640 });
  await inspect(page, 'connection-help-phone');
  await button(page, 'Fermer').click();
  await expect(link).toHaveValue(`${network_urls[1]}#/t/${code}`);
});

test('the browser finds a manifest, and its icons are the size that it says', async ({ device }) => {
  const page = await device('tablet');
  const session = await page.context().newCDPSession(page);
  const { errors, data = '' } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data) as { icons: { src: string; sizes: string }[] };
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512']);
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});
