<!-- Things to do in order. Each child is an `li` with one element in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<ol class="bare stack">{@render children()}</ol>

<style>
  ol {
    counter-reset: step;
    text-align: start;
  }

  ol > :global(li) {
    display: grid;
    grid-template-columns: 1.8rem 1fr;
    gap: 0.7rem;
    counter-increment: step;
  }

  ol > :global(li::before) {
    content: counter(step);
    height: 1.8rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
    line-height: 1.8rem;
    text-align: center;
  }
</style>
