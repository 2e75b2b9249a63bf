import type { Page } from '@playwright/test';
import { button, deal, host, join, markYoung, type Player } from './support/tale';
import { expect, test } from './support/test';

/** What a phone asks the server for from now on, as whoever reads the network would see it. */
function requestsOf(page: Page) {
  const asked = new Set<string>();
  page.on('request', (request) => request.url().startsWith('http') && asked.add(request.url()));
  return () => [...asked].filter((url) => /\/(art|packs|narrator)\//.test(url)).sort();
}

async function lookAtEveryCard({ page, cards }: Player) {
  await expect(cards).not.toHaveCount(0);
  for (const card of await cards.all()) {
    await expect(card.locator('img')).toHaveAttribute('src', /^blob:/);
    await card.press('Enter');
    await button(page.getByRole('dialog'), 'Fermer').click();
  }
}

test('two young tellers with different hands ask for the same pictures and clips', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const others = [await join(device, code, 'Ben'), await join(device, code, 'Cléo')];
  const [ben, cleo] = others.map(({ page }) => requestsOf(page));
  for (const { name } of others) await markYoung(ana.page, name);
  await deal(ana);
  for (const player of others) await lookAtEveryCard(player);

  expect(await others[0].hand()).not.toEqual(await others[1].hand());
  expect(ben()).toEqual(cleo());
  expect(ben().filter((url) => url.endsWith('.bin'))).toHaveLength(1);
  expect(ben().filter((url) => url.includes('picture='))).toEqual([]);
});
