/** In milliseconds, after each failure in a row. */
const WAITS = [1000, 2000, 4000, 8000, 15_000];

const started = new Set<Retry>();

/** The server may be in reach again, or the page may be about to close. */
export function retryAll(): void {
  for (const retry of started) void retry.now();
}

/** Work that is tried, one try at a time, until it is done. */
export class Retry {
  readonly #work: () => Promise<boolean>;
  #last: Promise<void> = Promise.resolve();
  #queued: Promise<void> | undefined;
  #failures = 0;
  #backOff: ReturnType<typeof setTimeout> | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** `work` resolves to whether nothing is left that waiting could help. */
  constructor(work: () => Promise<boolean>) {
    this.#work = work;
  }

  /** Resolves after a try that began after this call, whatever came of it. */
  now(): Promise<void> {
    started.add(this);
    return (this.#queued ??= this.#last = this.#last.then(() => this.#try()));
  }

  /** For keys: all that come within the pause share one try. */
  after(pause: number): void {
    started.add(this);
    this.#pause ??= setTimeout(() => void this.now(), pause);
  }

  stop(): void {
    started.delete(this);
    this.#clearTimers();
  }

  async #try(): Promise<void> {
    this.#queued = undefined;
    this.#clearTimers();
    const isDone = await this.#work().catch(() => false);
    if (isDone) this.#failures = 0;
    else if (started.has(this))
      this.#backOff = setTimeout(() => void this.now(), WAITS[this.#failures++] ?? WAITS.at(-1));
  }

  #clearTimers(): void {
    clearTimeout(this.#backOff);
    clearTimeout(this.#pause);
    this.#pause = undefined;
  }
}
