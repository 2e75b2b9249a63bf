// What an iPhone does otherwise, shown in Chromium: as it is, or through a mock of what WebKit documents.

import type { Page } from '@playwright/test';
import { setUp, start } from './support/builder';
import { wholeChromium } from './support/chromium';
import { allowRecording, hum, HUMMING, speak, stopButton, withMicrophone } from './support/studio';
import { button, deal, host, join } from './support/tale';
import { expect, inspect, test, type Device } from './support/test';

test.use({ launchOptions: wholeChromium(...HUMMING) });

declare const noted: { video: HTMLVideoElement; endings: number; spoken: string[] };

/** A phone that runs this script before each page. */
const prepared =
  (device: Device, script: () => void): Device =>
  async (size, options) => {
    const page = await device(size, options);
    await page.addInitScript(script);
    await page.reload();
    return page;
  };

function playVideos() {
  HTMLVideoElement.prototype.play = function () {
    if (!('noted' in window)) {
      Object.assign(window, { noted: { video: this, endings: 0 } });
      this.addEventListener('ended', () => noted.endings++);
    }
    return HTMLMediaElement.prototype.play.call(this);
  };
  // An iPhone reads the MP4, which does not loop.
  Object.defineProperty(HTMLVideoElement.prototype, 'duration', { value: 2 });
}

test('on plain HTTP, the video that keeps the screen awake plays on after a stall', async ({ device }) => {
  const { page } = (await host(prepared(device, playVideos), 'Ana')).host;
  expect(await page.evaluate(() => 'wakeLock' in navigator)).toBe(false);
  const isPlaying = () => page.evaluate(() => 'noted' in window && !noted.video.paused);
  await page.getByRole('heading', { name: 'Autour de la table' }).click();
  await expect.poll(isPlaying).toBe(true);

  // A stalled page does not wind it back, so it reaches its end.
  await page.evaluate(() => {
    noted.video.addEventListener(
      'timeupdate',
      (event) => noted.endings || event.stopImmediatePropagation(),
      true,
    );
  });
  await expect.poll(() => page.evaluate(() => noted.endings)).toBeGreaterThan(0);
  await expect.poll(isPlaying).toBe(true);

  // As a phone call does.
  await page.evaluate(() => noted.video.pause());
  await page.getByRole('heading', { name: 'Autour de la table' }).click();
  await expect.poll(isPlaying).toBe(true);
});

function haveAudioSession() {
  const audioSession = { type: 'auto' };
  Object.assign(navigator, { audioSession });
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = function (wanted) {
    const refusal = new DOMException('This session does not capture', 'InvalidStateError');
    return audioSession.type === 'playback' ? Promise.reject(refusal) : getUserMedia.call(this, wanted);
  };
}

const session = (page: Page) => page.evaluate(() => Reflect.get(navigator, 'audioSession').type);

test('the game is heard past the silent switch, and can still record', async ({ device, server }) => {
  const page = await withMicrophone(prepared(device, haveAudioSession), server);
  expect(await session(page)).toBe('auto');
  await setUp(page, ['Léa'], 'Cartes surprises');
  await start(page);
  expect(await session(page)).toBe('playback');
  await allowRecording(page);
  hum(400);
  await speak(page);
  expect(await session(page)).toBe('play-and-record');
  await stopButton(page).click();
  await expect.poll(() => session(page)).toBe('playback');
});

function listVoicesLate() {
  Object.assign(window, { noted: { spoken: [] } });
  const speak = () => noted.spoken.push(window.event?.type ?? 'outside a tap');
  Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => [], speak, cancel() {} } });
}

test('the device’s voice is asked once inside a tap, before it has listed any', async ({ device }) => {
  const page = await prepared(device, listVoicesLate)('tablet');
  await setUp(page, ['Léa'], 'Cartes surprises');
  await start(page);
  const spoken = await page.evaluate(() => noted.spoken);
  expect(spoken.filter((moment) => moment === 'click')).toHaveLength(1);
});

for (const fault of ['fails', 'hangs']) {
  test(`a socket that ${fault} over our own certificate leads back to the plain page, and the seat`, async ({
    device,
    server,
  }) => {
    const { host: ana, code } = await host(device, 'Ana');
    const ben = await join((size) => device(size, { ignoreHTTPSErrors: true }), code, 'Ben');
    await ana.page.getByLabel('Écouter le conte').check();
    await deal(ana);
    const [{ page }, hand] = [ben, await ben.hand()];
    await page.addInitScript((fault) => {
      if (location.protocol !== 'https:') return;
      const mute = class extends EventTarget {
        onclose?: () => void;
        constructor() {
          super();
          if (fault === 'fails') setTimeout(() => this.onclose?.());
        }
        close() {}
      };
      Object.assign(window, { WebSocket: mute });
    }, fault);
    await button(page, /^Enregistrer$/).click();
    await button(page, 'Utiliser le micro de cet appareil').click();
    await button(page, 'J’ai compris, on y va').click();

    await expect(page.getByText('dont il ne connaît pas le certificat')).toBeVisible({ timeout: 60_000 });
    await expect(page.getByText('proxy')).toBeHidden();
    await inspect(page, `iphone-socket-${fault}`);
    await page.getByRole('link', { name: 'Revenir à la page ordinaire' }).click();
    await page.waitForURL(`${server.url}#/t/${code}`);
    await expect.poll(() => ben.hand()).toEqual(hand);
  });
}
