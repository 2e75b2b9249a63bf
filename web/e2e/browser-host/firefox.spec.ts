import { test } from '../support/firefox';
import { expect } from '../support/test';

test('Firefox is the host of a game, and has it after a reload', async ({ firefox }) => {
  await firefox.press(/^Jouer avec des enfants/);
  await firefox.enter('Zoé');
  await firefox.page.waitForSelector('[aria-label="Retirer Zoé"]');
  await firefox.press(/^Jouer\s!/);
  await firefox.press(/^Lancer le dé/);
  await firefox.press(/tu peux la choisir/);
  await firefox.press(/^Je la prends/);
  const taken = () => firefox.count('[aria-label^="Plateau"] [data-card]');
  await expect.poll(taken).toBe(1);
  await firefox.page.reload();
  await expect.poll(taken).toBe(1);
  await firefox.inspect('site-firefox');
});
