import type { Sound } from '../../listening/capture';
import { SAMPLE_RATE } from '../../listening/resampler';
import { FRAME } from './dictation';

/** The samples of these voices, end to end, as a dictation sends them. It throws if one cannot be had. */
export async function framesOf(voices: (() => Promise<Blob | undefined>)[]): Promise<Sound[]> {
  const [decoder, frames] = [new OfflineAudioContext(1, 1, SAMPLE_RATE), [] as Sound[]];
  for (const read of voices) {
    const file = (await read()) ?? new Blob();
    const samples = (await decoder.decodeAudioData(await file.arrayBuffer())).getChannelData(0);
    for (let from = 0; from < samples.length; from += FRAME) {
      const frame = new Int16Array(FRAME);
      frame.set(
        samples.subarray(from, from + FRAME).map((sample) => Math.max(-1, Math.min(1, sample)) * 32767),
      );
      frames.push(frame);
    }
  }
  return frames;
}
