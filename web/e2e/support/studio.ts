// Recording in La Fabrique, with a microphone that hums a chosen note.

import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button } from './button';
import { inDatabase } from './drafts';
import type { Server } from './server';
import { Site } from './site';
import { type Device, expect, type SIZES } from './test';

const RATE = 16_000;
const FILE = join(tmpdir(), `veillee-note-${process.env.TEST_PARALLEL_INDEX}.wav`);

export const HUMMING = [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-audio-capture=${FILE}`,
  '--deny-permission-prompts',
];

/** Chromium reads the file each time that the microphone is opened. 0 is silence. */
export function hum(hertz: number) {
  const note = Int16Array.from(
    { length: RATE },
    (_, at) => 9000 * Math.sin((2 * Math.PI * hertz * at) / RATE),
  );
  const sizes = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer);
  const [format, sound] = [sizes(16, 0x1_0001, RATE, 2 * RATE, 0x10_0002), Buffer.from(note.buffer)];
  const parts = ['RIFF', sizes(36 + sound.length), 'WAVEfmt ', format, 'data', sizes(sound.length), sound];
  writeFileSync(FILE, Buffer.concat(parts.map((part) => Buffer.from(part))));
}

/** At an address where a browser lends its microphone. */
export const withMicrophone = (
  device: Device,
  server: Server,
  size: keyof typeof SIZES = 'tablet',
  permissions = ['microphone'],
) =>
  device(size, {
    baseURL: server instanceof Site ? server.url : `http://localhost:${server.port}/`,
    permissions,
  });

export const allowRecording = (adult: Page) => button(adult, 'Enregistrer les voix').click();
export const bigButton = (page: Page) => button(page, /^(Enregistrer|Recommencer)$/);
export const stopButton = (page: Page) => button(page, 'Arrêter l’enregistrement');
export const redFrame = (page: Page) => page.getByText('On enregistre', { exact: true });

/** How many seconds of takes this browser's database holds. */
export const waiting = async (page: Page) => (await inDatabase(page, 'takes')).sound / RATE;

/** Presses the big button, and waits until so many more seconds are in the browser's database. */
export async function speak(page: Page, seconds = 0.5) {
  const before = await waiting(page);
  await bigButton(page).click();
  await expect.poll(() => waiting(page), { intervals: [100] }).toBeGreaterThanOrEqual(before + seconds);
}

export const sent = (page: Page) =>
  expect.poll(() => waiting(page), { intervals: [100], timeout: 30_000 }).toBe(0);

/** Records a note on the card that is shown, and waits for the host to have it. */
export async function record(page: Page, hertz: number) {
  hum(hertz);
  await speak(page);
  await stopButton(page).click();
  await sent(page);
}

/** The note of a recording, to the nearest 50 Hz, as this browser decodes it. */
export function noteOf(page: Page, sound: Buffer) {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoded = await new OfflineAudioContext(1, 1, 16_000).decodeAudioData(bytes.buffer);
    const strength = (hertz: number) => {
      let total = 0;
      for (let from = 0; from < decoded.length; from += 320) {
        const slice = decoded.getChannelData(0).subarray(from, from + 320);
        const along = (wave: typeof Math.sin) =>
          slice.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hertz * at) / 16_000), 0);
        total += Math.hypot(along(Math.sin), along(Math.cos));
      }
      return total;
    };
    const strengths = Array.from({ length: 30 }, (_, at) => strength(50 * at));
    return 50 * strengths.indexOf(Math.max(...strengths));
  }, sound.toString('base64'));
}
