import { test } from '../support/firefox';

test('Firefox is the host of a game, and has it after a reload', async ({ firefox }) => {
  await firefox.gather('Zoé');
  await firefox.inspect('site-firefox');
  await firefox.press(/^Place aux histoires/);
  await firefox.page.reload();
  await firefox.sees('Zoé, raconte');
});
