<!-- A page of one column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** As wide and as high as the screen, and no more. */
    full?: boolean;
    children: Snippet;
  }

  const { full = false, children }: Props = $props();
</script>

<main class={['stack', { full }]}>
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
