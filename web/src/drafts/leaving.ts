import { on } from 'svelte/events';

/** Calls `keep` whenever the page may not come back. Returns the way to stop. */
export function onLeaving(keep: () => void): () => void {
  const stops = [on(window, 'pagehide', keep), on(document, 'visibilitychange', keep)];
  return () => stops.forEach((stop) => stop());
}
