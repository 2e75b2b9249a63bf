<!-- A page of one column. It ignores the second tap of a double tap, each time that `layout` changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { settling } from '../table/settled.svelte';

  interface Props {
    layout?: unknown;
    /** As wide and as high as the screen, and no more. */
    full?: boolean;
    children: Snippet;
  }

  const { layout, full = false, children }: Props = $props();

  const settled = settling(() => layout);
</script>

<main class={['stack', { full }]} style:pointer-events={settled() ? undefined : 'none'}>
  {@render children()}
</main>

<style>
  main {
    justify-content: center;
    max-width: 28rem;
    min-height: 100dvh;
    margin: auto;
    padding: 0.8rem 1rem;
    text-align: center;
  }

  .full {
    gap: 0.3rem;
    max-width: 60rem;
    height: 100dvh;
    padding: 0 0.4rem max(0.5rem, env(safe-area-inset-bottom));
    overflow: hidden;
  }
</style>
