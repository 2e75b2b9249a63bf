// What each place and each weather sounds like. All of it is synthesised, and far below a voice.

import type { Setting, Weather } from '../../../protocol';

/** Filtered noise that swells and ebbs. */
export interface Bed {
  filter: BiquadFilterType;
  hertz: number;
  sharpness?: number;
  volume: number;
  /** Seconds from one swell to the next. */
  swell: number;
}

/** A short sound, made now and then. */
export interface Call {
  /** Each note glides from one pitch to another. */
  notes: [from: number, to: number][];
  /** Seconds that a note rings, and from one note to the next. */
  ring: number;
  pace: number;
  volume: number;
  /** Seconds between two calls, on average. */
  every: number;
}

export interface Soundscape {
  bed?: Bed;
  calls?: Call[];
}

const steady = (...pitches: number[]): Call['notes'] => pitches.map((pitch) => [pitch, pitch]);

const BREEZE: Bed = { filter: 'lowpass', hertz: 420, volume: 0.05, swell: 11 };
const WIND: Bed = { filter: 'bandpass', hertz: 520, sharpness: 4, volume: 0.14, swell: 7 };
const RUMBLE: Bed = { filter: 'lowpass', hertz: 150, volume: 0.11, swell: 9 };
const RAIN: Bed = { filter: 'bandpass', hertz: 3200, sharpness: 0.6, volume: 0.022, swell: 13 };

// prettier-ignore
const CALLS = {
  cricket: { notes: steady(4300, 4300, 4300, 4300), ring: 0.05, pace: 0.07, volume: 0.008, every: 2.2 },
  owl: { notes: [[400, 370], [390, 340]], ring: 0.6, pace: 0.55, volume: 0.03, every: 15 },
  finch: { notes: [[2600, 3600], [2800, 3800], [3600, 2500]], ring: 0.11, pace: 0.14, volume: 0.012, every: 6 },
  cuckoo: { notes: steady(690, 550), ring: 0.4, pace: 0.36, volume: 0.02, every: 17 },
  gull: { notes: [[1700, 1150], [1600, 1100], [1500, 1100]], ring: 0.32, pace: 0.3, volume: 0.009, every: 13 },
  bubble: { notes: [[300, 700], [420, 950]], ring: 0.1, pace: 0.13, volume: 0.02, every: 3 },
  drip: { notes: [[900, 1700]], ring: 0.14, pace: 0, volume: 0.02, every: 3 },
  crackle: { notes: [[2400, 500], [1500, 300]], ring: 0.015, pace: 0.06, volume: 0.02, every: 0.9 },
  bell: { notes: steady(587, 440, 494, 294), ring: 2.6, pace: 0.9, volume: 0.018, every: 22 },
  harp: { notes: steady(294, 370, 440, 587, 494), ring: 1.8, pace: 0.34, volume: 0.018, every: 11 },
  chime: { notes: steady(1175, 1480, 1760, 2349), ring: 1.1, pace: 0.11, volume: 0.01, every: 12 },
  thunder: { notes: [[85, 40], [70, 36], [60, 32]], ring: 2, pace: 0.16, volume: 0.05, every: 10 },
} satisfies Record<string, Call>;

export const PLACES: Record<Setting, Soundscape> = {
  night: { bed: BREEZE, calls: [CALLS.cricket, CALLS.owl] },
  meadow: { bed: BREEZE, calls: [CALLS.finch] },
  woods: {
    bed: { filter: 'bandpass', hertz: 1500, volume: 0.014, swell: 8 },
    calls: [CALLS.finch, CALLS.cuckoo],
  },
  sea: { bed: { filter: 'lowpass', hertz: 750, volume: 0.07, swell: 7 }, calls: [CALLS.gull] },
  deep: { bed: RUMBLE, calls: [CALLS.bubble] },
  stream: {
    bed: { filter: 'bandpass', hertz: 1100, sharpness: 1.5, volume: 0.04, swell: 1.7 },
    calls: [CALLS.bubble],
  },
  heights: { bed: WIND },
  hearth: { bed: RUMBLE, calls: [CALLS.crackle] },
  cave: { bed: RUMBLE, calls: [CALLS.drip] },
  town: { bed: BREEZE, calls: [CALLS.bell, CALLS.finch] },
  court: { bed: BREEZE, calls: [CALLS.harp] },
  haunted: { bed: { ...WIND, hertz: 340, sharpness: 8 }, calls: [CALLS.owl] },
};

export const WEATHERS: Record<Weather, Soundscape> = {
  sparks: { calls: [CALLS.chime] },
  sunburst: { calls: [CALLS.harp] },
  nightfall: { calls: [CALLS.cricket] },
  rain: { bed: RAIN },
  storm: { bed: RAIN, calls: [CALLS.thunder] },
  snow: { bed: WIND, calls: [CALLS.chime] },
  wind: { bed: WIND },
  mist: { bed: RUMBLE },
  petals: { calls: [CALLS.harp] },
  confetti: { calls: [CALLS.bell] },
  embers: { bed: RUMBLE, calls: [CALLS.crackle] },
  rainbow: { calls: [CALLS.chime] },
  bubbles: { calls: [CALLS.bubble] },
};
