<!-- Measures the space that its content may fill. Unless an ancestor sets --bounded: size, the page
     scrolls and the height is endless. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from '../layout';

  const { children }: { children: Snippet<[Box]> } = $props();

  let box: Box | undefined = $state.raw();

  function measure(element: HTMLElement): () => void {
    const read = (): void => {
      const bounded = getComputedStyle(element).contain === 'size';
      box = { width: element.clientWidth, height: bounded ? element.clientHeight : Infinity };
    };
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(read);
    });
    observer.observe(element);
    read();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }
</script>

<div {@attach measure}>
  {#if box}{@render children(box)}{/if}
</div>

<style>
  div {
    display: grid;
    position: relative;
    place-content: safe center;
    contain: var(--bounded, inline-size);
  }
</style>
