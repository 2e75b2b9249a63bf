import type { Look } from '../../../protocol';

/** How a puppet is held, painted and lit. */
export interface Pose {
  size: number;
  /** Degrees forwards. */
  lean: number;
  /** Above the floor, in the units of a card. */
  lift: number;
  opacity: number;
  motion: 'sway' | 'breathe' | 'hop' | 'shiver' | 'float';
  /** The colour of the light round it. */
  aura?: string;
  /** A CSS background, in place of its black. */
  paint?: string;
  behindBush?: boolean;
  upturned?: boolean;
}

const AT_EASE: Pose = { size: 1, lean: 0, lift: 0, opacity: 1, motion: 'sway' };

const ON_THE_WING: Pose = { ...AT_EASE, lift: 42, motion: 'float' };

const CHANGES: Record<Look, Partial<Pose>> = {
  radiant: { aura: '#fffbe6' },
  asleep: { lean: -19, lift: -4, motion: 'breathe', aura: '#b9c8ff' },
  merry: { motion: 'hop', lean: -5, lift: 7 },
  drooping: { lean: 13, size: 0.9, lift: -3, motion: 'breathe', paint: 'linear-gradient(#16213f, #140a16)' },
  trembling: { lean: -10, size: 0.92, motion: 'shiver' },
  tiny: { size: 0.5 },
  huge: { size: 1.2, aura: '#ffd978' },
  far: { size: 0.55, lift: 34, opacity: 0.75 },
  hidden: { size: 0.85, lean: 9, behindBush: true },
  faint: { opacity: 0.42 },
  golden: { paint: 'linear-gradient(115deg, #7a4506, #ffcf3e 42%, #c07c0c 58%, #5e3204)' },
  frozen: { paint: 'linear-gradient(160deg, #e9f8ff, #5aa2d8 55%, #27558f)', motion: 'shiver' },
  fiery: { paint: 'linear-gradient(#b01624, #2a0810 85%)', aura: '#ff7a2e', lean: 6, motion: 'shiver' },
  sinister: { paint: 'linear-gradient(#4c1a78, #140a16 80%)', aura: '#a6f06a' },
  askew: { lean: -13, lift: -2 },
  floating: { lift: 24, motion: 'float', aura: '#ffd0ec' },
  upturned: { upturned: true },
};

/** Where two looks disagree, the later wins. */
export const poseOf = (flies: boolean, looks: (Look | undefined)[]): Pose =>
  looks.reduce(
    (pose: Pose, look) => ({ ...pose, ...(look && CHANGES[look]) }),
    flies ? ON_THE_WING : AT_EASE,
  );
