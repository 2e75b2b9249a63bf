export interface Clip {
  sound: Blob;
  millis: number;
}

/** Two stories are compared by turns, never over each other. */
let lastPlayed: Tape | undefined;

/** Several recordings, heard as one. Times are in milliseconds. */
export class Tape {
  position = $state(0);
  playing = $state(false);
  failed = $state(false);
  readonly length: number;
  readonly #clips: { url: string; start: number }[] = [];
  /** One for all the clips: Safari lets only an element that was started by a tap play by itself. */
  readonly #audio = new Audio();
  #loaded = -1;

  constructor(clips: Clip[]) {
    let start = 0;
    for (const { sound, millis } of clips) {
      this.#clips.push({ url: URL.createObjectURL(sound), start });
      start += millis;
    }
    this.length = start;
    const audio = this.#audio;
    audio.ontimeupdate = () => {
      const { start = 0 } = this.#clips[this.#loaded] ?? {};
      if (this.playing && audio.readyState > 0) this.position = start + audio.currentTime * 1000;
    };
    audio.onended = () => this.seek(this.#clips[this.#loaded + 1]?.start ?? this.length);
    // A headset's button, or a call.
    audio.onpause = () => audio.paused && !audio.ended && (this.playing = false);
    audio.onplay = () => (this.playing = !audio.paused);
    audio.onerror = () => ([this.playing, this.failed] = [false, true]);
  }

  toggle(): void {
    if (this.playing) return this.pause();
    if (lastPlayed !== this) lastPlayed?.pause();
    [lastPlayed, this.playing, this.failed] = [this, true, false];
    this.seek(this.position < this.length ? this.position : 0);
  }

  pause(): void {
    this.playing = false;
    this.#audio.pause();
  }

  seek(to: number): void {
    this.position = Math.max(0, Math.min(to, this.length));
    const at = this.#clips.filter(({ start }) => start <= this.position).length - 1;
    const clip = this.#clips[at];
    if (!clip || this.position === this.length) return this.pause();
    if (at !== this.#loaded) [this.#loaded, this.#audio.src] = [at, clip.url];
    this.#audio.currentTime = (this.position - clip.start) / 1000;
    // The next seek or pause may overtake this. A real failure comes as an error.
    if (this.playing) this.#audio.play().catch(() => undefined);
  }

  close(): void {
    this.pause();
    for (const { url } of this.#clips) URL.revokeObjectURL(url);
  }
}
