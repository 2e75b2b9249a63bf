import { test } from './support/firefox';
import { joinAndWin } from './support/guest';

test('Firefox joins a tale and wins it, then plays La Fabrique to the gallery', async ({
  device,
  firefox,
  server,
}) => {
  await firefox.page.setViewport({ width: 360, height: 640 });
  await joinAndWin(firefox, device, 'firefox-hand');

  await firefox.page.setViewport({ width: 1024, height: 768 });
  await firefox.page.goto(server.url);
  await firefox.gather('Léa');
  await firefox.inspect('firefox-board');
  await firefox.press(/^Place aux histoires/);
  await firefox.endStory();
  await firefox.inspect('firefox-gallery');
});
