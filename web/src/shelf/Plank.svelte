<!-- A section of the shelf. Its tiles stand on planks, a row to each. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    hint?: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, hint, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <header class="wrapping">
    <h2 {id}>{title}</h2>
    {@render actions?.()}
  </header>
  {#if hint}<p class="soft">{hint}</p>{/if}
  <ul class="bare">{@render children()}</ul>
</section>

<style>
  section {
    gap: 0.4rem;
    margin-top: 0.5rem;
  }

  h2 {
    margin-right: auto;
    font-size: 1.6rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(8.5rem, 22vw, 11rem), 1fr));
    row-gap: 1rem;
    overflow-x: clip;
  }
</style>
