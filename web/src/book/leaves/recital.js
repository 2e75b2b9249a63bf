// Reads a book aloud and turns its pages. The HTML file embeds this module as it is, so it imports nothing.

/**
 * @typedef {{ voice: string, from: number, to: number }} Clip In milliseconds.
 * @typedef {{ clips: Clip[], rest: number }} Leaf `rest` is how long the page takes to read in silence.
 * @typedef {object} Stage
 * @property {() => Leaf[]} pages
 * @property {(voice: string) => Promise<string>} source What an `<audio>` takes for a recording.
 * @property {(at: number, playing: boolean) => void} show
 * @property {(at: number, signal: AbortSignal) => Promise<boolean>} [narrate] Whether it read a page that has no recording.
 * @property {() => void} failed A recording could not be fetched or played.
 */

/** The classes of the page on show and of its neighbours, in their order. */
export const PLACES = ['before', 'shown', 'after'];
export const SIGNS = { play: 'M8 5v14l11-7z', pause: 'M7 5h2v14H7zM15 5h2v14h-2z' };

/** Phones let an element play later only if a tap has started it once. */
const SILENCE = 'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA==';
const BREATH = 500;
const SWIPE = 40;

/** @type {(milliseconds: number) => Promise<void>} */
const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export class Recital {
  at = 0;
  #audio;
  #stage;
  /** @type {AbortController | undefined} */
  #reading;
  /** @type {string | undefined} The recording that is under way, to go on from where it is. */
  #voice;

  /**
   * @param {HTMLAudioElement} audio
   * @param {Stage} stage
   */
  constructor(audio, stage) {
    this.#audio = audio;
    this.#stage = stage;
  }

  /** @param {number} at */
  turnTo(at) {
    if (at === this.at || !this.#stage.pages()[at]) return;
    this.at = at;
    this.#voice = undefined;
    if (this.#reading) this.play();
    else this.#stage.show(at, false);
  }

  toggle() {
    if (this.#reading) return this.pause();
    if (!this.#voice && this.at === this.#stage.pages().length - 1) this.at = 0;
    this.play();
  }

  pause() {
    this.#reading?.abort();
    this.#reading = undefined;
    this.#audio.pause();
    this.#stage.show(this.at, false);
  }

  play() {
    this.#reading?.abort();
    const { signal } = (this.#reading = new AbortController());
    if (!this.#voice) {
      this.#audio.src = SILENCE;
      this.#audio.play().catch(() => undefined);
    }
    this.#read(signal).then(
      () => signal.aborted || this.pause(),
      (error) => {
        if (signal.aborted) return;
        this.#voice = undefined;
        this.pause();
        // A screen that nobody has touched may not start a sound: its button is there for that.
        if (error?.name !== 'NotAllowedError') this.#stage.failed();
      },
    );
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    for (; ; this.at++) {
      const page = this.#stage.pages()[this.at];
      if (!page) return;
      this.#stage.show(this.at, true);
      const resumed = page.clips.findIndex(({ voice }) => voice === this.#voice);
      for (const clip of page.clips.slice(Math.max(resumed, 0))) await this.#play(clip, signal);
      const heard = page.clips.length > 0 || (await this.#stage.narrate?.(this.at, signal));
      signal.throwIfAborted();
      const next = this.#stage.pages()[this.at + 1];
      if (this.#voice && next?.clips[0]?.voice === this.#voice) continue;
      await wait(heard ? BREATH : page.rest);
      signal.throwIfAborted();
      this.#voice = undefined;
      if (!next) return;
    }
  }

  /**
   * @param {Clip} clip
   * @param {AbortSignal} signal
   */
  async #play({ voice, from, to }, signal) {
    const audio = this.#audio;
    if (voice !== this.#voice) {
      const source = await this.#stage.source(voice);
      signal.throwIfAborted();
      [audio.src, audio.currentTime, this.#voice] = [source, from / 1000, voice];
    } else if (audio.ended) return;
    const goesOn = this.#stage.pages()[this.at + 1]?.clips[0]?.voice === voice;
    await new Promise((done, fail) => {
      audio.onended = done;
      audio.ontimeupdate = () => goesOn && audio.currentTime * 1000 >= to && done(undefined);
      audio.onerror = () => fail(audio.error);
      // A call, or a headset's button.
      audio.onpause = () => audio.paused && !audio.ended && !signal.aborted && this.pause();
      audio.play().catch(fail);
    });
    signal.throwIfAborted();
  }

  /** @param {HTMLElement} book */
  turnBySwipe(book) {
    let start = 0;
    book.onpointerdown = ({ clientX }) => (start = clientX);
    book.onpointerup = ({ clientX, pointerType }) => {
      if (pointerType !== 'mouse' && Math.abs(clientX - start) > SWIPE)
        this.turnTo(this.at + Math.sign(start - clientX));
    };
  }

  /** @param {KeyboardEvent} event */
  turnByKey(event) {
    const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.turnTo(this.at + step);
  }
}
