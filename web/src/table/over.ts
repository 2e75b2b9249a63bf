import type { View } from '../protocol';

/** Whether a game of Le Conte has ended, in whichever way. */
export const isOver = ({ phase }: View): boolean => ['won', 'told', 'stopped'].includes(phase.type);
