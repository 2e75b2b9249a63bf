<!-- One of a list, with what can be done to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, details, children }: { title: string; details: string[]; children: Snippet } = $props();
</script>

<li class="wrapping" aria-label={title}>
  <p>
    <b><bdi>{title}</bdi></b>
    {#each details.filter(Boolean) as detail, at (at)}<small class="soft">{detail}</small>{/each}
  </p>
  {@render children()}
</li>

<style>
  p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
