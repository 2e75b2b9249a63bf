import { SETTLE } from '../builder-kit/settle';

/**
 * Whether a question that came unasked has been in place long enough for a tap to be meant for it. `layout`
 * names what is shown. Call it as a component starts.
 */
export function settling(layout: () => unknown): () => boolean {
  const shown = $derived(layout());
  let settled = $state(false);
  $effect(() => {
    void shown;
    settled = false;
    const timer = setTimeout(() => (settled = true), SETTLE);
    return () => clearTimeout(timer);
  });
  return () => settled;
}
