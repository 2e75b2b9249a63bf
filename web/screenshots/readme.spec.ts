// Makes the picture of Le Conte in the READMEs from a real game: `npm run screenshots`, after `cargo build`.

import { button, deal, host, join, screen } from '../e2e/support/tale';
import { test } from '../e2e/support/test';
import type { Page } from '@playwright/test';

async function picture(page: Page) {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return `data:image/png;base64,${(await page.screenshot({ scale: 'device' })).toString('base64')}`;
}

test('a table screen and two phones', async ({ device, server }) => {
  await server.stop();
  await server.start('--public-url', 'http://192.168.1.20:7373');
  const sharp: typeof device = (size) =>
    device(size, size === 'phone' ? { viewport: { width: 375, height: 760 }, deviceScaleFactor: 2 } : {});
  const { host: teller, code } = await host(sharp, 'Mamie');
  const listener = await join(sharp, code, 'Zoé');
  for (const name of ['Papa', 'Léon']) await join(sharp, code, name);
  const tv = await screen(sharp, code);
  await deal(teller, { 'Jouer une carte Interruption': 0.1 });
  for (let card = 0; card < 4; card++) await teller.play();
  await button(teller.page, 'Compris').click();
  await tv.getByRole('timer').waitFor({ state: 'hidden' });
  const pictures = [await picture(teller.page), await picture(tv), await picture(listener.page)];

  const sheet = await device('tv', { viewport: { width: 1600, height: 620 } });
  await sheet.goto('about:blank');
  await sheet.setContent(`
    <body style="margin:0;height:100vh;display:flex;gap:24px;place-content:center;align-items:center;background:#0d0917">
      ${pictures.map((src) => `<img src="${src}" style="height:535px;border:7px solid #3a3150;border-radius:22px">`).join('')}`);
  await sheet.screenshot({ path: '../docs/pictures/le-conte.jpg', quality: 88 });
});
