import { expect, test } from 'vitest';
import type { ClientMessage } from '../../protocol';
import { Dictation, FRAME } from './dictation';
import type { Recording } from '../../listening/recordings';

const SECOND = 16_000;

function dictating(seconds: number, written: number) {
  const link = {
    said: [] as ClientMessage[],
    samples: 0,
    open: true,
    say: (message: ClientMessage) => void link.said.push(message),
    sendSound: ({ length }: Int16Array) => link.open && (link.samples += length) > 0,
  };
  const recording = { id: 7, written } as Recording;
  const frames = Array.from({ length: (seconds * SECOND) / FRAME }, () => new Int16Array(FRAME));
  const dictation = new Dictation(link, recording, frames);
  const run = () => frames.concat(frames).forEach(() => dictation.step());
  return { link, recording, run };
}

test('a recording goes on from its last words, and ends once', () => {
  const { link, run } = dictating(10, 12_345);
  run();
  expect(link.samples).toBe(10 * SECOND - 12_345);
  expect(link.said).toEqual([
    { type: 'dictate', take: { recording: 7, from: 12_345 } },
    { type: 'dictate', take: null },
  ]);
});

test('it waits for a slow model and for a choked link, and skips nothing', () => {
  const { link, recording, run } = dictating(60, 0);
  run();
  expect(link.samples).toBe(45 * SECOND);
  [recording.written, link.open] = [30 * SECOND, false];
  run();
  expect([link.samples, link.said.length]).toEqual([45 * SECOND, 1]);
  link.open = true;
  run();
  expect([link.samples, link.said.length]).toEqual([60 * SECOND, 2]);
});
