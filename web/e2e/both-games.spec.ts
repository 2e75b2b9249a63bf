// Short whole games, which scripts/check-install also plays on each installed binary.

import * as builder from './support/builder';
import { button, deal, host, join } from './support/tale';
import { expect, inspect, test } from './support/test';

test('Le Conte, with an interrupt, to its ending', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await deal(ana, { 'Contester une interruption': 1 });
  await ana.play();
  await ben.use(0, /on vient d’en parler/);
  await ben.expectFloor();
  await ben.cards
    .locator('img')
    .first()
    .evaluate((image: HTMLImageElement) => image.decode());
  await inspect(ben.page, 'short-tale');
  await ben.playOut();
  await ana.answer(/^Bravo/);
  await expect(builder.banner(ana.page)).toContainText('Ben l’emporte');
});

test('La Fabrique, from the first roll to the gallery @one-device', async ({ device }) => {
  const page = await device('tablet');
  await builder.setUp(page, ['Zoé'], 'Dans l’ordre');
  await builder.start(page);
  await builder.gatherInOrder([page]);
  await inspect(page, 'short-builder');
  await button(page, /^Place aux histoires/).click();
  await builder.tell(page, 'Zoé');
  await expect(page.getByRole('article')).toHaveCount(1);
});
