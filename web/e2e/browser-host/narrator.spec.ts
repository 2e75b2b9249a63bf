import type { Page } from '@playwright/test';
import { keptFiles } from '../../tools/site/offline.js';
import { button, setUp, start } from '../support/builder';
import { listenTo } from '../support/narrator';
import { SITE } from '../support/site';
import { expect, test } from '../support/test';

const clips = (paths: string[]) => paths.flatMap((path) => /assets\/narrator\/.*/.exec(path) ?? []).sort();

async function keptClips(page: Page) {
  const addresses = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
  return clips(addresses);
}

test('the narrator speaks with no network, and only the language in use is kept', async ({
  device,
  server,
}) => {
  const page = await device('tablet', { serviceWorkers: 'allow', locale: 'en-GB' });
  const heard = await listenTo(page);
  await page.getByText('Veillée is ready, even offline').waitFor({ timeout: 120_000 });
  expect(await keptClips(page)).toEqual(clips(keptFiles(SITE, ['en'])));

  await button(page, 'Français').click();
  await page.getByText('Veillée est prête, même sans réseau').waitFor({ timeout: 120_000 });
  expect(await keptClips(page)).toEqual(clips(keptFiles(SITE, ['fr'])));

  // The other language cannot be had now, and asking for it loses nothing.
  await server.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await button(page, 'English').click();
  await page.getByText('The network is still needed').waitFor();
  await button(page, 'Français').click();
  await page.reload();
  await setUp(page, ['Zoé'], 'Cartes surprises');
  await start(page);
  await expect.poll(() => heard).toEqual(['Le chat', 'raconte ton histoire !']);
});
