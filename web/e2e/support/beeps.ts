// A microphone that counts: each beep is a little higher than the last, so a sound says when it was recorded.

import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Device } from './test';
import { wav } from './wav';

/** In hertz. */
const SCALE = { lowest: 400, step: 25 };
const [RATE, BEEPS] = [16_000, 200];
/** In seconds. The gap is a teller's breath. */
const [BEEP, GAP] = [0.25, 0.5];

/** Chromium's flags. It starts from the first beep each time that it is opened. */
export function countingMicrophone() {
  const period = BEEP + GAP;
  const sound = wav(RATE, BEEPS * period, (time) => {
    const [pitch, since] = [SCALE.lowest + SCALE.step * Math.floor(time / period), (time % period) - GAP];
    return since < 0 ? 0 : 0.3 * Math.sin(2 * Math.PI * pitch * since);
  });
  const folder = join(tmpdir(), 'veillee-test-data');
  const [draft, file] = [join(folder, `counting-${process.pid}`), join(folder, 'counting.wav')];
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, sound);
  renameSync(draft, file);
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${file}`];
}

/** Devices that may use their microphone, and that tell the test of each beep that ends there. */
export function withEars(device: Device, url: string): Device {
  return async (size) => {
    const baseURL = url.replace('veillee.test', 'localhost');
    const page = await device(size, { baseURL, permissions: ['microphone'] });
    await page.addInitScript(({ lowest, step }) => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wanted) => {
        const [stream, audio] = [await open(wanted), new AudioContext()];
        const ear = new AnalyserNode(audio, { fftSize: 4096, smoothingTimeConstant: 0 });
        const levels = new Float32Array(ear.frequencyBinCount);
        let loudest = { level: -50, beep: -1 };
        audio.createMediaStreamSource(stream).connect(ear);
        setInterval(() => {
          ear.getFloatFrequencyData(levels);
          const level = Math.max(...levels);
          const pitch = (levels.indexOf(level) * audio.sampleRate) / ear.fftSize;
          if (level > loudest.level) loudest = { level, beep: Math.round((pitch - lowest) / step) };
          if (level > -70 || loudest.beep < 0) return;
          dispatchEvent(new CustomEvent('beep', { detail: loudest.beep }));
          loudest = { level: -50, beep: -1 };
        }, 40);
        addEventListener('unplug', () => stream.getTracks()[0]?.dispatchEvent(new Event('ended')));
        return stream;
      };
    }, SCALE);
    await page.reload();
    return page;
  };
}

/** Waits for a beep that begins after now, and for its end. Gives its number. */
export function speak(page: Page) {
  return page.evaluate(async () => {
    const next = () =>
      new Promise<number>((resolve) =>
        addEventListener('beep', (event) => resolve((event as CustomEvent<number>).detail), { once: true }),
      );
    await next();
    return next();
  });
}

/** The numbers of the beeps in these sound files. */
export function beepsIn(page: Page, sounds: Buffer[]) {
  const files = sounds.map((sound) => sound.toString('base64'));
  return page.evaluate(
    async ({ files, lowest, step, rate }) => {
      const [beeps, length] = [new Set<number>(), rate / 8];
      for (const file of files) {
        const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
        const decoded = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer);
        const sound = decoded.getChannelData(0);
        const isLoud = (from: number) => sound.subarray(from, from + 80).some((sample) => sample > 0.03);
        for (let from = 0; from + length < sound.length; from += 320) {
          if (!Array.from({ length: length / 80 }, (_, slice) => from + 80 * slice).every(isLoud)) continue;
          const part = sound.subarray(from, from + length);
          const rises = [...part.keys()].filter((at) => at > 0 && part[at - 1] < 0 && part[at] >= 0);
          const times = rises.map((at) => at - part[at] / (part[at] - part[at - 1]));
          // A busy machine drops some of the sound, which spoils a count of cycles but not their median.
          const periods = times
            .slice(1)
            .map((time, at) => time - times[at])
            .sort((a, b) => a - b);
          beeps.add(Math.round((rate / periods[periods.length >> 1] - lowest) / step));
        }
      }
      return [...beeps];
    },
    { files, ...SCALE, rate: RATE },
  );
}
