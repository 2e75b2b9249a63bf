/** Plays voices one after the other. There is one for the page, so that two never speak at once. */
class Playback {
  /** What the caller named the voices that are playing. */
  playing: string | undefined = $state();
  #audio: HTMLAudioElement | undefined;
  #run = new AbortController();

  /** Call it from a tap. Each voice is fetched when its turn comes. */
  async play(name: string, voices: (() => Promise<Blob | undefined>)[]): Promise<void> {
    this.stop();
    const [audio, { signal }] = [(this.#audio ??= new Audio()), (this.#run = new AbortController())];
    // Safari lets an element play later only if a tap has loaded it.
    audio.load();
    this.playing = name;
    for (const read of voices) {
      const sound = await read();
      if (!sound || signal.aborted) break;
      const url = (audio.src = URL.createObjectURL(sound));
      await new Promise((resolve) => {
        audio.onended = audio.onerror = signal.onabort = resolve;
        audio.play().catch(resolve);
      });
      URL.revokeObjectURL(url);
    }
    if (!signal.aborted) this.playing = undefined;
  }

  stop(): void {
    this.#run.abort();
    this.#audio?.pause();
    this.playing = undefined;
  }
}

export const playback = new Playback();
