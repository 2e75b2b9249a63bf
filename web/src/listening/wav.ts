import type { Sound } from './capture';
import { SAMPLE_RATE } from './resampler';

/** The one format that every browser plays, and that transcription software opens. */
export function wav(frames: Sound[]): Blob {
  const bytes = frames.reduce((sum, frame) => sum + frame.byteLength, 0);
  const [format, channels, bytesPerSample] = [1, 1, 2];
  return new Blob(
    [
      'RIFF',
      Uint32Array.of(36 + bytes),
      'WAVEfmt ',
      Uint32Array.of(16),
      Uint16Array.of(format, channels),
      Uint32Array.of(SAMPLE_RATE, SAMPLE_RATE * bytesPerSample),
      Uint16Array.of(bytesPerSample, 8 * bytesPerSample),
      'data',
      Uint32Array.of(bytes),
      ...frames,
    ],
    { type: 'audio/wav' },
  );
}

export const wavName = ({ name, date }: { name: string; date: number }): string =>
  `${name} ${new Date(date).toLocaleDateString('sv')}.wav`;
