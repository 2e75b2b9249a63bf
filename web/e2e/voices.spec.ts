import type { Page } from '@playwright/test';
import { banner, button, setUp, sheet, start } from './support/builder';
import { wholeChromium } from './support/chromium';
import { unsaved } from './support/drafts';
import {
  allowRecording,
  bigButton,
  hum,
  HUMMING,
  noteOf,
  record,
  redFrame,
  sent,
  speak,
  stopButton,
  waiting,
  withMicrophone,
} from './support/studio';
import { expect, inspect, test } from './support/test';

test.use({ launchOptions: wholeChromium(...HUMMING) });

const voiced = (page: Page) => button(page, /déjà enregistré$/);
const goOn = (page: Page) => button(page, 'Carte suivante').click();

/** Lets a test mute the microphone, as a call does, or unplug it. */
function lendTrack() {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    const [track] = stream.getTracks();
    let muted = false;
    Object.defineProperty(track, 'muted', { get: () => muted });
    addEventListener('call', () => (muted = !muted));
    addEventListener('unplug', () => track?.dispatchEvent(new Event('ended')));
    return stream;
  };
}

/** What the host sends when the voice of the card on show is played. */
async function listen(page: Page) {
  const answer = page.waitForResponse(
    (response) => response.headers()['content-type'] === 'audio/mpeg' && response.url().includes('/media/'),
  );
  await button(page, 'Réécouter').click();
  const response = await answer;
  const again = await page.request.get(response.url(), { headers: response.request().headers() });
  return again.body();
}

test('a child’s own device records, and nothing that befalls it loses the voice', async ({
  device,
  server,
}) => {
  const adult = await withMicrophone(device, server);
  await setUp(adult, ['Léa'], 'Cartes surprises', 'Sans échange');
  const lea = await withMicrophone(device, server, 'phone', []);
  await lea.addInitScript(lendTrack);
  await lea.goto(adult.url());
  await lea.reload();
  await button(adult.getByRole('group', { name: /^Appareil/ }), /Léa/).click();
  await start(adult);
  await expect(banner(lea)).toContainText('Léa, raconte');
  await expect(bigButton(lea)).toBeHidden();
  await allowRecording(adult);

  await test.step('a refused microphone, then a reload in mid-word', async () => {
    await bigButton(lea).click();
    await expect(lea.getByRole('alert').getByText('Le navigateur refuse l’accès au micro')).toBeVisible();
    await lea.context().grantPermissions(['microphone']);
    hum(300);
    await speak(lea, 1);
    await expect(redFrame(adult)).toBeVisible();
    await expect(lea.locator('.big')).not.toHaveCSS('--level', '0.00');
    await expect(stopButton(lea)).toBeInViewport({ ratio: 1 });
    await inspect(lea, 'voices-recording-phone');
    await lea.reload();
    await expect(redFrame(adult)).toBeHidden();
    await expect(voiced(adult)).toHaveCount(1);
    expect(await noteOf(adult, await listen(adult))).toBe(300);
    await inspect(adult, 'voices-recorded-tablet');
  });

  await test.step('a silent retry keeps the voice before it', async () => {
    await record(lea, 0);
    await expect(lea.getByText('Le micro n’a rien entendu')).toBeVisible();
    await inspect(lea, 'voices-silent-phone');
    expect(await noteOf(lea, await listen(lea))).toBe(300);
    await goOn(lea);
  });

  await test.step('a killed server, a call, and an unplugged microphone', async () => {
    await server.stop();
    hum(500);
    await speak(lea);
    await lea.evaluate(() => dispatchEvent(new Event('call')));
    await expect(lea.getByText('Le micro est en pause')).toBeVisible();
    await lea.evaluate(() => dispatchEvent(new Event('call')));
    await expect(lea.getByText('Le micro est en pause')).toBeHidden();
    await goOn(lea);
    const before = await waiting(lea);
    await expect.poll(() => waiting(lea)).toBeGreaterThanOrEqual(before + 1);
    await lea.evaluate(() => dispatchEvent(new Event('unplug')));
    await expect(lea.getByText('Le micro s’est débranché')).toBeVisible();
    await expect(voiced(lea)).toHaveCount(3);
    await server.start();
    await expect(voiced(adult)).toHaveCount(3);
    await sent(lea);
    expect(await noteOf(adult, await listen(adult))).toBe(500);
  });

  await test.step('she takes her voice out', async () => {
    await button(lea, 'Effacer la voix de Léa').click();
    await inspect(lea, 'voices-take-out-phone');
    await button(sheet(lea), /^Effacer$/).click();
    await expect(voiced(adult)).toHaveCount(2);
    await goOn(lea);
    await goOn(lea);
    await goOn(lea);
    await button(lea, /Choisir l’émotion/).click();
    await button(sheet(lea), 'La joie').click();
    await inspect(lea, 'voices-feeling-phone');
    await button(lea, /^Fin\s!/).click();
    await button(adult, 'Écouter la voix de Léa').waitFor();
    await inspect(adult, 'voices-gallery-tablet');
    await button(adult, 'Enregistrer la voix de Léa').click();
    await inspect(adult, 'voices-gallery-studio-tablet');
    await button(sheet(adult), 'Fermer').click();
    await button(lea, 'Effacer la voix de Léa').click();
    await button(sheet(lea), /^Effacer$/).click();
    await expect(button(adult, 'Écouter la voix de Léa')).toBeHidden();
  });
});

test('a voice that a full shelf refuses waits on the device until there is room', async ({
  device,
  server,
}) => {
  await server.stop();
  await server.start('--max-shelf-mb', '0');
  const page = await withMicrophone(device, server);
  await setUp(page, ['Léa'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await allowRecording(page);
  hum(400);
  await speak(page, 1);
  await stopButton(page).click();
  const notice = unsaved(page, 'La voix de Léa attend sur cet appareil');
  await expect(notice).toContainText('L’étagère est pleine');
  await inspect(page, 'voices-full-tablet');
  await page.reload();
  await expect(notice).toBeVisible();
  await server.stop();
  await server.start();
  await button(notice, 'Réessayer').click();
  await sent(page);
  await expect(notice).toBeHidden();
  expect(await noteOf(page, await listen(page))).toBe(400);
});
