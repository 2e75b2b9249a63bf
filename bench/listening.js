// `npm run listening -- BINARY MODEL_FOLDER [ROUNDS]` times other tables' moves while the speech
// model works, and while it rests. docs/listening.md has the method.

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openSpeaker, speech } from './clients/speaker.js';
import { open } from './clients/veillee.js';
import { TARGET } from './load/contenders.js';
import { Crowd } from './load/crowd.js';
import { measure, quantile } from './load/measure.js';
import { freePort, HOST, Server } from './load/process.js';
import { printTable, target } from './load/report.js';
import { CYCLE } from './load/script.js';

const TABLES = 200;
/** Enough to keep the model busy. */
const SPEAKERS = 6;
const SECONDS = 10;
const VOICE = process.env.FRENCH_VOICE ?? '/usr/share/asterisk/sounds/fr_CA_f_June';

const [binary, model, rounds = '4'] = process.argv.slice(2);
if (!model) {
  console.error('Usage: npm run listening -- BINARY MODEL_FOLDER [ROUNDS]');
  process.exit(2);
}
const given = (path) => resolve(process.env.INIT_CWD ?? '.', path);
const sound = speech(VOICE);
mkdirSync(TARGET, { recursive: true });
const [data, port] = [mkdtempSync(join(TARGET, 'bench-')), await freePort()];
const server = new Server([
  ...[given(binary), 'serve', '--listen', `${HOST}:${port}`, '--data', data],
  ...['--max-new-tables', '1000000', '--speech-model', given(model)],
]);
process.on('exit', () => rmSync(data, { recursive: true, force: true }));
await server.listening(port);

const speakers = await Promise.all(Array.from({ length: SPEAKERS }, () => openSpeaker(port, sound)));
const crowd = new Crowd(open, port, 1000);
await crowd.growTo(TABLES);
await crowd.rush(CYCLE.length);

const [resting, working] = ['Resting', 'Working'].map((title) => ({
  title,
  times: [],
  cores: 0,
  captions: 0,
  memory: 0,
}));
// In turns, and in both orders, so that a drift of the machine falls on the two alike.
for (let round = 0; round < Number(rounds); round++) {
  for (const side of round % 2 ? [working, resting] : [resting, working]) {
    console.error(`… ${side.title} ${round + 1}`);
    const stops = await Promise.all(side === working ? speakers.map(({ talk }) => talk()) : []);
    const { cpu, rate, memory } = await measure(server, crowd, SECONDS);
    side.times.push(...crowd.taps);
    side.cores += (cpu * rate) / 1e6 / Number(rounds);
    side.memory = Math.max(side.memory, memory / 1024);
    for (const stop of stops) side.captions += await stop();
  }
}
if (working.captions === 0) throw new Error('the model wrote nothing');

const [p50, p99] = [0.5, 0.99].map((share) => (side) => quantile(side.times, share));
printTable(
  `${TABLES} typed tables, beside ${SPEAKERS} spoken ones`,
  ['The model', 'Moves timed', 'p50 (ms)', 'p99 (ms)', 'Server’s cores', 'Captions', 'MiB'],
  [resting, working].map((side) => [
    side.title,
    side.times.length,
    p50(side),
    p99(side),
    side.cores,
    side.captions,
    side.memory,
  ]),
);
printTable(
  'Target',
  ['What', 'Measured', 'At most', ''],
  [target('Other tables’ p99 while it works', p99(working) / p99(resting), 1.5)],
);
process.exit();
