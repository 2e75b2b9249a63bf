// Dealing from the computer that runs the binary, whose own address no phone can open.

import { button } from './support/button';
import { deal } from './support/cards';
import { expect, inspect, test } from './support/test';

test('a page on localhost deals with the network’s address, or says that there is none', async ({
  device,
  server,
}) => {
  const page = await device('tablet');
  await page.goto(`http://localhost:${server.port}/#/cards`);
  await expect(page.getByText('Aucun téléphone ne peut joindre cet ordinateur')).toBeVisible();
  await expect(button(page, 'Distribuer')).toHaveCount(0);
  await inspect(page, 'cards-out-of-reach');

  // A test's server listens on loopback alone, so it has no such address of its own.
  const json = { public_url: null, network_urls: [server.url, 'http://other.test/'], https: 'off' };
  await page.route('**/api/addresses', (route) => route.fulfill({ json }));
  await page.reload();
  const [link] = await deal(page, 2);
  expect(link).toContain(`${server.url}#/cards/`);
});
