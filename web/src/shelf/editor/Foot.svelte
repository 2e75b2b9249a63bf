<!-- A dialog's last row, which stays in view while the rest scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<footer class="stack">{@render children()}</footer>

<style>
  footer {
    position: sticky;
    z-index: 1;
    bottom: 0;
    margin: 0 -1rem -1rem;
    padding: 0.6rem 1rem max(0.8rem, env(safe-area-inset-bottom));
    background: var(--panel);
  }
</style>
