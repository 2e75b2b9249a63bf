<!-- Every page of La Fabrique is inside this. -->
<script lang="ts">
  import '@fontsource/andika/400.css';
  import '@fontsource/andika/700.css';
  import './builder.css';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="fabrique">{@render children()}</div>
