import type { Sound } from '../../listening/capture';
import { SAMPLE_RATE } from '../../listening/resampler';
import type { ClientMessage } from '../../protocol';
import type { Recording } from '../../listening/recordings';

/** Samples in each piece of a recording. */
export const FRAME = SAMPLE_RATE / 4;
/** Longer than any utterance, and less than the server takes. */
const MOST_AHEAD = 45 * SAMPLE_RATE;

interface Link {
  say(message: ClientMessage): void;
  sendSound(sound: Sound): boolean;
}

/** Sends a recording from where its words stop, no faster than they come back. It lasts one connection. */
export class Dictation {
  #sent: number;
  #ended = false;

  constructor(
    readonly link: Link,
    readonly recording: Recording,
    readonly frames: Sound[],
  ) {
    this.#sent = recording.written;
    link.say({ type: 'dictate', take: { recording: recording.id, from: this.#sent } });
  }

  /** Sends one frame at most. */
  step(): void {
    const sound = this.frames[Math.floor(this.#sent / FRAME)]?.subarray(this.#sent % FRAME);
    if (sound) {
      const mayGoOn = this.#sent - this.recording.written < MOST_AHEAD;
      if (mayGoOn && this.link.sendSound(sound)) this.#sent += sound.length;
    } else this.end();
  }

  end(): void {
    if (!this.#ended) this.link.say({ type: 'dictate', take: null });
    this.#ended = true;
  }
}
