// A table of Le Conte whose teller never stops talking.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask, openSocket } from './socket.js';
import { Device, randomHex } from './veillee.js';

const FRAME = 1600;
const SENTENCES = 40;

/**
 * Sentences of a few seconds with a pause after each, at 16 kHz.
 * @param {string} folder Of 16-bit WAV files at 8 kHz
 */
export function speech(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.wav'));
  const files = names.sort().map((name) => readFileSync(join(folder, name)));
  const sentences = files
    .filter(({ length }) => length > 3 * 16_000 && length < 10 * 16_000)
    .slice(0, SENTENCES);
  const pause = Buffer.alloc(12_000);
  const slow = Buffer.concat(sentences.flatMap((file) => [file.subarray(file.indexOf('data') + 8), pause]));
  const at = (index) => slow.readInt16LE(2 * index);
  return Int16Array.from(
    { length: slow.length - 2 },
    (_, index) => (at(index >> 1) + at((index + 1) >> 1)) / 2,
  );
}

/**
 * @param {number} port
 * @param {Int16Array} sound
 * @returns {Promise<{ talk(): Promise<() => Promise<number>> }>} `talk` gives the way to stop, which counts the captions
 */
export async function openSpeaker(port, sound) {
  const token = randomHex(16);
  const { code } = await ask(port, 'POST', 'api/tables', { game: 'tale', lang: 'fr', token });
  const device = new Device(await openSocket(port));
  device.say({ type: 'hello', protocol: 1, table: code, token });
  for (const name of ['Camille', 'Sacha']) await device.ask({ room: { type: 'sit', name } });
  await device.ask({ tale: { type: 'set_listening', listening: true } });
  device.say({ type: 'microphone', purpose: 'table' });
  const frames = Math.floor(sound.length / FRAME);
  let frame = Math.floor(Math.random() * frames);
  return {
    async talk() {
      let captions = 0;
      device.onState = (bytes) => (captions += bytes.includes('"written"'));
      await device.ask({ tale: { type: 'start' } });
      const timer = setInterval(() => {
        frame = (frame + 1) % frames;
        device.sendSound(sound.subarray(frame * FRAME, (frame + 1) * FRAME));
      }, 100);
      return async () => {
        clearInterval(timer);
        await device.ask({ tale: { type: 'direct', action: 'stop' } });
        // This drops the sound that still waits, so that the model rests in the next measure.
        await device.ask({ tale: { type: 'clear' } });
        return captions;
      };
    },
  };
}
