import { prefersReducedMotion } from 'svelte/motion';

/** The length of an animation: none for those who asked for less motion. */
export function moving(duration: number): number {
  return prefersReducedMotion.current ? 0 : duration;
}
