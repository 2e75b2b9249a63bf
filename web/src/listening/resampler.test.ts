import { expect, test } from 'vitest';
import { Resampler, SAMPLE_RATE } from './resampler';

const tone = (hertz: number, rate: number, at: number) => Math.sin((2 * Math.PI * hertz * at) / rate);

/** One second, in the blocks that a browser gives. */
function resampled(hertz: number, rate: number) {
  const [resampler, output] = [new Resampler(rate), [] as number[]];
  const input = Array.from({ length: rate }, (_, at) => tone(hertz, rate, at));
  for (let at = 0; at < rate; at += 128) output.push(...resampler.push(input.slice(at, at + 128)));
  return output;
}

test.each([8000, 16_000, 44_100, 48_000, 96_000])('a voice at %i Hz keeps its pitch and level', (rate) => {
  const output = resampled(1000, rate);
  expect(SAMPLE_RATE - output.length).toBeLessThan(40);
  const errors = output.map((sample, at) => Math.abs(sample - tone(1000, SAMPLE_RATE, at)));
  expect(Math.max(...errors.slice(100))).toBeLessThan(0.02);
});

test('a hiss too high for the server does not fold into the voice', () => {
  expect(Math.max(...resampled(11_000, 48_000).slice(100).map(Math.abs))).toBeLessThan(0.01);
});
