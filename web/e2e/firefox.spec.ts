import { test } from './support/firefox';
import { button, deal, host } from './support/tale';
import { expect } from './support/test';

const HAND = '[aria-label="Votre main"] button';

test('Firefox joins a tale and wins it, then plays La Fabrique to the gallery', async ({
  device,
  firefox,
  server,
}) => {
  const { page } = firefox;
  await page.setViewport({ width: 360, height: 640 });
  const { host: ana, code } = await host(device, 'Ana');
  await firefox.enter(code);
  await expect.poll(() => firefox.text()).toContain('Prenez place');
  await firefox.enter('Zoé');
  await deal(ana);
  await ana.pass();
  await button(ana.page, 'Tout garder').click();
  await expect.poll(() => firefox.text()).toContain('À vous de raconter');
  await firefox.inspect('firefox-hand');
  for (let left = 10; left > 0; left--) {
    await firefox.press(/./, HAND);
    await firefox.press(/^Jouer cette carte/);
    await expect.poll(() => firefox.count(HAND)).toBe(left - 1);
  }
  await firefox.press(/^Jouer mon dénouement/);
  await firefox.press(/^Jouer mon dénouement/, 'dialog button');
  await ana.answer(/^Bravo/);
  await expect.poll(() => firefox.text()).toContain('Zoé l’emporte');

  await page.setViewport({ width: 1024, height: 768 });
  await page.goto(server.url);
  await firefox.press(/^Jouer avec des enfants/);
  await expect.poll(() => firefox.text()).toContain('Qui joue');
  await firefox.enter('Léa');
  await page.waitForSelector('[aria-label="Retirer Léa"]');
  await firefox.press(/Dans l’ordre/);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('label:has(:checked)')].some((one) =>
      one.textContent.includes('Dans l’ordre'),
    ),
  );
  await firefox.press(/^Jouer\s!/);
  for (let taken = 1; taken <= 5; taken++) {
    await firefox.press(/tu peux la choisir/);
    await firefox.press(/^Je la prends/);
    await expect.poll(() => firefox.count('[aria-label^="Plateau d"] [data-card]')).toBe(taken);
  }
  await firefox.inspect('firefox-board');
  await firefox.press(/^Place aux histoires/);
  await firefox.press(/^Choisir l’émotion/);
  await firefox.press(/La joie/);
  await firefox.press(/^Fin\s!/);
  await expect.poll(() => firefox.count('article')).toBe(1);
  await firefox.inspect('firefox-gallery');
});
