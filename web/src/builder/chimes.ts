import type { Note } from '../ui/sound.svelte';

const run = (pitches: number[], every: number, ring: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * every, ring]);

export const RATTLE = run([330, 262, 370, 294, 349, 247, 311], 0.1, 0.05);
export const FANFARE = run([523, 659, 784, 1047, 784, 1047], 0.13, 0.5);
export const MOVES: Record<string, Note[]> = {
  took: run([523, 784], 0.1, 0.3),
  traded: run([659, 523, 784], 0.11, 0.3),
  // It rises, like the balloon.
  stole: run([392, 440, 523, 587, 659, 784, 880], 0.09, 0.25),
};
