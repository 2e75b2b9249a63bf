// A real model and a real French voice, shared with the Rust tests (crates/testkit/src/voice.rs).

import { execFileSync } from 'node:child_process';
import { createReadStream, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { BINARY } from './server';

const DATA = join(tmpdir(), 'veillee-test-data');
const VOICE = process.env.FRENCH_VOICE ?? '/usr/share/asterisk/sounds/fr_CA_f_June';
const SENTENCE = join(VOICE, 'privacy-prompt.wav');

/** Words that the model is sure to hear in the sentence. */
export const WORDS = /numéro de téléphone/;

/** The folder of the base model. The first test to ask downloads it. */
export function model() {
  const folder = join(DATA, 'models', 'whisper-base');
  if (!existsSync(join(folder, 'model.safetensors')))
    execFileSync(BINARY, ['transcribe', SENTENCE, '--model', 'base', '--data', DATA]);
  return folder;
}

/** Chromium's flags for a microphone that, each time it is opened, waits a moment, says the sentence, and falls silent. */
export function fakeMicrophone() {
  const recorded = readFileSync(SENTENCE);
  const start = recorded.indexOf('data') + 8;
  const pause = Buffer.alloc(2 * recorded.readUInt32LE(28));
  const wav = Buffer.concat([recorded.subarray(0, start), pause, recorded.subarray(start)]);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - start, start - 4);
  const file = join(DATA, 'microphone.wav');
  mkdirSync(DATA, { recursive: true });
  if (!existsSync(file) || !readFileSync(file).equals(wav)) writeFileSync(file, wav);
  return [
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-audio-capture=${file}%noloop`,
    '--deny-permission-prompts',
  ];
}

/** A hub on loopback that has the base model. While `broken`, it gives only the start of the weights. */
export async function startHub() {
  const [folder, SOME] = [model(), 40_000_000];
  const hub = { url: '', broken: true, resumedFrom: 0, close: () => void server.close() };
  const server = createServer((request, response) => {
    const file = join(folder, basename(request.url ?? ''));
    const start = Number(/\d+/.exec(request.headers.range ?? '')?.[0] ?? 0);
    const { size } = statSync(file);
    if (hub.broken && start > 0) return void response.writeHead(503).end();
    hub.resumedFrom = start;
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': size - start });
    if (!hub.broken || size < SOME) return void createReadStream(file, { start }).pipe(response);
    createReadStream(file, { end: SOME })
      .on('end', () => response.socket?.end())
      .pipe(response, { end: false });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  hub.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return hub;
}
