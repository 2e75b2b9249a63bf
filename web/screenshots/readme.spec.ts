// Makes the picture of Le Conte in the READMEs from a real game: `npm run screenshots`, after `cargo build`.

import { settled } from '../e2e/support/stage';
import { button, deal, host, join, screen } from '../e2e/support/tale';
import { test } from '../e2e/support/test';
import type { Page } from '@playwright/test';

async function picture(page: Page) {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return `data:image/png;base64,${(await page.screenshot({ scale: 'device' })).toString('base64')}`;
}

/** The cards that are played, by their pictures. The players pass until it is the turn of whoever holds the next. */
const PLOT = ['guard', 'key', 'fairy', 'magical', 'palace', 'child', 'dragon'];

test.use({ seed: 2 });

test('a table screen and two phones', async ({ device, server }) => {
  await server.stop();
  await server.start('--public-url', 'http://192.168.1.20:7373');
  const sharp: typeof device = (size) =>
    device(size, size === 'phone' ? { viewport: { width: 375, height: 760 }, deviceScaleFactor: 2 } : {});
  const { host: mamie, code } = await host(sharp, 'Mamie');
  const players = [mamie];
  for (const name of ['Zoé', 'Papa', 'Léon']) players.push(await join(sharp, code, name));
  const tv = await screen(sharp, code);
  await deal(mamie, { 'Jouer une carte Interruption': 0.1 });
  for (const wanted of PLOT) {
    const held = async () =>
      (await players[0].hand()).findIndex(({ address }) => address.endsWith(`=${wanted}`));
    while ((await held()) < 0) {
      await players[0].pass();
      await button(players[0].page, 'Tout garder').click();
      players.push(...players.splice(0, 1));
      await players[0].expectFloor();
    }
    await players[0].play(await held());
  }
  const [teller, listener] = players;
  for (const { page } of [teller, listener])
    if (await button(page, 'Compris').isVisible()) await button(page, 'Compris').click();
  await tv.getByRole('timer').waitFor({ state: 'hidden' });
  await tv.keyboard.press('Shift');
  await settled(tv);
  const pictures = [await picture(teller.page), await picture(tv), await picture(listener.page)];

  const sheet = await device('tv', { viewport: { width: 1800, height: 710 } });
  await sheet.goto('about:blank');
  await sheet.setContent(`
    <body style="margin:0;height:100vh;display:flex;gap:20px;place-content:center;align-items:center;background:#0d0917">
      ${pictures.map((src, index) => `<img src="${src}" style="height:${index === 1 ? 650 : 540}px;border:7px solid #3a3150;border-radius:22px">`).join('')}`);
  await sheet.screenshot({ path: '../docs/pictures/le-conte.jpg', quality: 88 });
});
