import type { Bed, Call, Soundscape } from './soundscapes';

/** In seconds. It stops faster than it starts, since a microphone may just have opened. */
const [FADE_IN, FADE_OUT, NOISE] = [2, 0.2, 4];

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noise(audio: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(audio);
  if (!buffer) {
    buffer = new AudioBuffer({ length: NOISE * audio.sampleRate, sampleRate: audio.sampleRate });
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
    noises.set(audio, buffer);
  }
  return buffer;
}

function lay(bed: Bed, out: AudioNode): AudioScheduledSourceNode[] {
  const audio = out.context;
  const source = new AudioBufferSourceNode(audio, { buffer: noise(audio), loop: true });
  const filter = new BiquadFilterNode(audio, {
    type: bed.filter,
    frequency: bed.hertz,
    Q: bed.sharpness ?? 0.7,
  });
  const level = new GainNode(audio, { gain: bed.volume });
  const swell = new OscillatorNode(audio, { frequency: 1 / bed.swell });
  swell.connect(new GainNode(audio, { gain: bed.volume * 0.55 })).connect(level.gain);
  swell.connect(new GainNode(audio, { gain: bed.hertz * 0.3 })).connect(filter.frequency);
  source.connect(filter).connect(level).connect(out);
  return [source, swell];
}

function utter({ notes, ring, pace, volume }: Call, out: AudioNode): void {
  const audio = out.context;
  const detune = (Math.random() - 0.5) * 120;
  notes.forEach(([from, to], index) => {
    const at = audio.currentTime + index * pace;
    const tone = new OscillatorNode(audio, { detune });
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + ring);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(volume, at + Math.min(ring / 4, 0.03))
      .exponentialRampToValueAtTime(volume / 50, at + ring);
    tone.connect(envelope).connect(out);
    tone.start(at);
    tone.stop(at + ring);
  });
}

/** Returns the way to stop. */
export function play(audio: BaseAudioContext, { bed, calls = [] }: Soundscape): () => void {
  const out = new GainNode(audio, { gain: 0 });
  out.gain.setTargetAtTime(1, audio.currentTime, FADE_IN / 3);
  out.connect(audio.destination);
  const sources = bed ? lay(bed, out) : [];
  for (const source of sources) source.start();
  const timers = calls.map((call, index) => {
    const again = (): void => {
      utter(call, out);
      timers[index] = setTimeout(again, call.every * (0.5 + Math.random()) * 1000);
    };
    return setTimeout(again, (index * 2 + 1) * 1000);
  });
  return () => {
    timers.forEach(clearTimeout);
    out.gain.setTargetAtTime(0, audio.currentTime, FADE_OUT / 5);
    for (const source of sources) source.stop(audio.currentTime + FADE_OUT);
    setTimeout(() => out.disconnect(), FADE_OUT * 1000);
  };
}
