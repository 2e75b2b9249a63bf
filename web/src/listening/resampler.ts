/** What the server hears. */
export const SAMPLE_RATE = 16_000;

/** How many of the filter's lobes are kept on each side. */
const LOBES = 12;
/** The filter is worked out for this many positions between two samples. */
const PHASES = 64;

/** Brings a stream to `SAMPLE_RATE`. Firefox cannot do that to a microphone by itself. */
export class Resampler {
  readonly #step: number;
  readonly #reach: number;
  readonly #filters: Float32Array[];
  #pending: number[];
  /** Where the next output lies among the pending samples. */
  #position: number;

  constructor(rate: number) {
    this.#step = rate / SAMPLE_RATE;
    const cutoff = 0.92 * Math.min(1, 1 / this.#step);
    const reach = (this.#reach = this.#position = Math.ceil(LOBES / cutoff));
    this.#pending = new Array<number>(reach).fill(0);
    this.#filters = Array.from({ length: PHASES }, (_, phase) =>
      Float32Array.from({ length: 2 * reach }, (_, tap) => {
        const distance = tap + 1 - reach - phase / PHASES;
        const angle = Math.PI * cutoff * distance;
        const taper = (1 + Math.cos((Math.PI * distance) / reach)) / 2;
        return cutoff * taper * (angle === 0 ? 1 : Math.sin(angle) / angle);
      }),
    );
  }

  push(input: Iterable<number>): number[] {
    const [pending, output] = [this.#pending, [] as number[]];
    for (const sample of input) pending.push(sample);
    for (; this.#position + this.#reach < pending.length; this.#position += this.#step) {
      const whole = Math.floor(this.#position);
      const filter = this.#filters[Math.floor((this.#position - whole) * PHASES)] ?? [];
      const first = whole + 1 - this.#reach;
      let sum = 0;
      for (let tap = 0; tap < filter.length; tap++) sum += (filter[tap] ?? 0) * (pending[first + tap] ?? 0);
      output.push(sum);
    }
    const used = Math.floor(this.#position) - this.#reach;
    this.#pending = pending.slice(used);
    this.#position -= used;
    return output;
  }
}
