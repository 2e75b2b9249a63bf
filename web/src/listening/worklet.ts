// Runs on the browser's audio thread, which a hidden tab does not slow.

import { Resampler } from './resampler';

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class Frames extends AudioWorkletProcessor {
  readonly #resampler = new Resampler(sampleRate);
  readonly #frame: Int16Array;
  #filled = 0;

  constructor({ processorOptions }: { processorOptions: { frame: number } }) {
    super();
    this.#frame = new Int16Array(processorOptions.frame);
  }

  process([channels]: Float32Array[][]): boolean {
    for (const sample of this.#resampler.push(channels?.[0] ?? [])) {
      this.#frame[this.#filled++] = Math.round(Math.max(-1, Math.min(1, sample)) * 32767);
      if (this.#filled < this.#frame.length) continue;
      this.port.postMessage(this.#frame);
      this.#filled = 0;
    }
    return true;
  }
}

registerProcessor('frames', Frames);
