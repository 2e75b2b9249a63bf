import type { Part } from './parts';

/** SVG paths, in a square of 120 whose shoulders are at (44, 80) and (76, 80). */
export interface Pose {
  sleeves: string;
  hands: [x: number, y: number][];
  fingers?: string;
  mouth?: 'round' | 'firm';
  /** What shows the movement, or what the gesture is about. */
  signs?: string;
}

const AT_REST = 'M44 80L33 98L33 114';

export const POSES: Record<Part, Pose> = {
  time: {
    sleeves: 'M44 80L26 106L52 107M76 80L100 92L82 84',
    hands: [
      [74, 107],
      [74, 83],
    ],
    fingers: 'M56 107H72M72 85L62 97',
    signs: 'M55 107a6 6 0 1 0 12 0a6 6 0 1 0-12 0M61 104v3h2',
  },
  place: {
    sleeves: 'M44 80L17 50L40 22M76 80L103 50L80 22',
    hands: [
      [46, 16],
      [74, 16],
    ],
    fingers: 'M46 15L59 4M74 15L61 4M48 18L59 8M72 18L61 8',
  },
  character: {
    sleeves: `${AT_REST}M76 80L97 74L100 52`,
    hands: [[100, 43]],
    fingers: 'M97 40L93 28M100 39V26M103 40L107 28M96 45L89 39M104 43L111 35',
    signs: 'M84 28q2-7 8-10M116 26q-2-6-7-9',
  },
  problem: {
    sleeves: 'M44 80L15 58L33 36M76 80L105 58L87 36',
    hands: [
      [41, 31],
      [79, 31],
    ],
    fingers: 'M42 28L51 22M44 31L54 26M78 28L69 22M76 31L66 26',
    mouth: 'round',
    signs: 'M60 14V5M44 15l-4-8M76 15l4-8',
  },
  reaction: {
    sleeves: 'M76 80L87 98L87 114M44 80L28 104L52 98',
    hands: [[61, 95]],
    fingers: 'M63 91L73 87M64 95L75 92M63 98L73 97',
    mouth: 'round',
    signs: 'M101 76C84 64 94 52 101 61C108 52 118 64 101 76Z',
  },
  goal: {
    sleeves: `${AT_REST}M76 80L93 68`,
    hands: [[100, 63]],
    fingers: 'M101 60L113 51',
    signs: 'M107 22l2.5 6l6.5 .5l-5 4l1.5 6.5l-5.5-3.5l-5.5 3.5l1.5-6.5l-5-4l6.5-.5Z',
  },
  attempt: {
    sleeves: 'M44 80L16 80L18 58M76 80L104 80L102 58M37 76H31M83 76H89',
    hands: [
      [20, 50],
      [100, 50],
    ],
    mouth: 'firm',
    signs: 'M12 38l-4-5M21 36v-7M108 38l4-5M99 36v-7',
  },
  solution: {
    sleeves: `${AT_REST}M76 80L98 78L98 58`,
    hands: [[98, 50]],
    fingers: 'M96 47V31',
    signs: 'M96 21v-9M86 24l-5-6M106 24l5-6',
  },
  outcome: {
    sleeves: 'M44 80L32 98L20 88M76 80L88 98L100 88',
    hands: [
      [15, 83],
      [105, 83],
    ],
    fingers: 'M12 83L3 80M13 80L6 74M18 80L19 72M108 83L117 80M107 80L114 74M102 80L101 72',
    signs: 'M11 62l-3-8M21 61l1-8M109 62l3-8M99 61l-1-8',
  },
  feeling: {
    sleeves: 'M44 80L24 96L29 76M76 80L96 96L91 76',
    hands: [
      [32, 68],
      [88, 68],
    ],
    fingers: 'M34 65L45 56M86 65L75 56',
  },
};
