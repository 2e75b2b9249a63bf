import { recall, remember } from '../storage';

/** A struck note: its pitch in hertz, when it starts, and how long it rings, in seconds. */
export type Note = [pitch: number, start: number, ring: number];

class Sound {
  muted: boolean = $state(recall('muted', false));
  #audio: AudioContext | undefined;

  constructor() {
    // Browsers allow sound only after a touch, and phones take that back when they sleep.
    for (const event of ['pointerup', 'keydown']) {
      addEventListener(event, () => void (this.#audio ??= new AudioContext()).resume(), { capture: true });
    }
  }

  toggle(): void {
    this.muted = !this.muted;
    remember('muted', this.muted);
  }

  play(notes: Note[], volume = 0.2): void {
    const audio = this.#audio;
    if (this.muted || audio?.state !== 'running') return;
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
}

export const sound = new Sound();
