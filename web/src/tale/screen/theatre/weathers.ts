import type { Weather } from '../../../protocol';

/** Things in the air. Lengths are in hundredths of the stage's height. */
export interface Flurry {
  shape: 'glow' | 'star' | 'streaks' | 'leaf' | 'scrap' | 'ring';
  count: number;
  size: number;
  colours: string[];
  /** How far each goes, across and down, and in how many seconds. */
  travel: [number, number];
  seconds: number;
  spins?: boolean;
}

interface Effect {
  /** A CSS background, laid over the backdrop. */
  light: string;
  flurry: Flurry;
}

const GOLD = ['#fff1c4', '#ffd978'];
const RAIN: Flurry = {
  shape: 'streaks',
  count: 30,
  size: 17,
  colours: ['#e3eeff'],
  travel: [-14, 60],
  seconds: 0.7,
};
const RAYS =
  'repeating-conic-gradient(from 3deg at 50% 96%, #fff3c444 0 5deg, #fff3c400 7deg 13deg, #fff3c444 15deg)';

/** What floats in the lamp's light when nothing happens. */
export const DUST: Flurry = { shape: 'glow', count: 10, size: 2, colours: GOLD, travel: [7, -9], seconds: 9 };

// prettier-ignore
export const EFFECTS: Record<Weather, Effect> = {
  sparks: {
    light: 'radial-gradient(60% 90% at 50% 70%, #ffe9b011, #5a2a9a88)',
    flurry: { shape: 'star', count: 28, size: 5.5, colours: GOLD, travel: [0, -10], seconds: 2.4, spins: true },
  },
  sunburst: {
    light: `${RAYS}, radial-gradient(70% 110% at 50% 96%, #ffd87055, #ffb84000)`,
    flurry: { shape: 'glow', count: 16, size: 3, colours: GOLD, travel: [0, -18], seconds: 5 },
  },
  nightfall: {
    light: 'radial-gradient(60% 70% at 50% 104%, #b9c8ff77, #b9c8ff00), linear-gradient(#080a30dd, #141c5c99 55%, #2c3a8a55)',
    flurry: { shape: 'star', count: 28, size: 2.6, colours: ['#fff1c4', '#cfe0ff'], travel: [0, 0], seconds: 4 },
  },
  rain: { light: 'linear-gradient(#27324ecc, #53658a55)', flurry: RAIN },
  storm: {
    light: 'linear-gradient(#10142cee, #2c3660aa 50%, #53658a55)',
    flurry: { ...RAIN, travel: [-22, 70], seconds: 0.5 },
  },
  snow: {
    light: 'linear-gradient(#6f8fc899, #eef6ff88)',
    flurry: { shape: 'glow', count: 36, size: 3, colours: ['#fff'], travel: [8, 36], seconds: 6 },
  },
  wind: {
    light: 'linear-gradient(100deg, #fff1c444, #fff1c400 45%, #3a286055)',
    flurry: { shape: 'leaf', count: 24, size: 3.4, colours: ['#3a1620', '#c9742c', '#f0c060'], travel: [90, 12], seconds: 2.6, spins: true },
  },
  mist: {
    light: 'linear-gradient(#3c4262aa, #d8dcecaa)',
    flurry: { shape: 'glow', count: 6, size: 48, colours: ['#eef0fa55'], travel: [34, 0], seconds: 11 },
  },
  petals: {
    light: 'radial-gradient(60% 90% at 50% 70%, #ffe0d022, #d8487c66)',
    flurry: { shape: 'leaf', count: 30, size: 2.8, colours: ['#ffd3dc', '#ff9fb2', '#fff4ea'], travel: [14, 36], seconds: 5, spins: true },
  },
  confetti: {
    light: 'radial-gradient(60% 90% at 50% 70%, #ffe9a033, #ff7a4044)',
    flurry: { shape: 'scrap', count: 36, size: 2.4, colours: ['#ffd75e', '#e8486a', '#7fe3d0', '#fff1c4', '#8fb4ff'], travel: [5, 42], seconds: 3.6, spins: true },
  },
  embers: {
    light: 'linear-gradient(#3a0810cc, #d8321e77 60%, #ff9a3088)',
    flurry: { shape: 'glow', count: 30, size: 2.4, colours: ['#ffd978', '#ff8a3c'], travel: [10, -40], seconds: 2.6 },
  },
  rainbow: {
    light: 'radial-gradient(44% 96% at 50% 108%, #fff1c433 74%, #a06ae0aa 77%, #5aa8f0bb 81%, #7fd880bb 85%, #ffe066cc 89%, #ff9a40cc 93%, #e8486abb 97%, transparent)',
    flurry: DUST,
  },
  bubbles: {
    light: 'linear-gradient(#3a3a9a77, #a8e0f022)',
    flurry: { shape: 'ring', count: 20, size: 6, colours: ['#eefaff'], travel: [4, -32], seconds: 6 },
  },
};
