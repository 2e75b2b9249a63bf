import { recall, remember } from '../storage';
import { setAudible } from './audio-session';

/** A struck note: its pitch in hertz, when it starts, and how long it rings, in seconds. */
export type Note = [pitch: number, start: number, ring: number];

class Sound {
  muted: boolean = $state(recall('muted', false));
  #audio: AudioContext | undefined;
  #running = $state(false);

  constructor() {
    // Browsers allow sound only after a touch, and phones take that back when they sleep.
    for (const event of ['pointerup', 'keydown']) {
      addEventListener(event, () => this.#wake(), { capture: true });
    }
  }

  /** Where to play, while the browser allows it and nobody has muted it. */
  get output(): AudioContext | undefined {
    return this.#running && !this.muted ? this.#audio : undefined;
  }

  toggle(): void {
    this.muted = !this.muted;
    remember('muted', this.muted);
    setAudible(!this.muted);
  }

  play(notes: Note[], volume = 0.2): void {
    const audio = this.output;
    if (!audio) return;
    for (const [frequency, start, ring] of notes) {
      const at = audio.currentTime + start;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, at);
      envelope.gain.linearRampToValueAtTime(volume, at + 0.01);
      envelope.gain.exponentialRampToValueAtTime(0.001, at + ring);
      tone.connect(envelope).connect(audio.destination);
      tone.start(at);
      tone.stop(at + ring);
    }
  }

  #wake(): void {
    setAudible(!this.muted);
    void (this.#audio ??= this.#open()).resume();
  }

  #open(): AudioContext {
    const audio = new AudioContext();
    audio.onstatechange = () => (this.#running = audio.state === 'running');
    return audio;
  }
}

export const sound = new Sound();
