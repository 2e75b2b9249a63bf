<!-- A page that has nothing to show yet or, given `trouble`, never will. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/messages';
  import { explain, type Trouble } from '../i18n/problems';
  import { HOME } from '../route.svelte';

  const {
    title = 'Veillée',
    trouble,
    children,
  }: { title?: string; trouble?: Trouble; children?: Snippet } = $props();
</script>

<main class="stack">
  {#if trouble}
    <h1>{title}</h1>
    <p class="trouble" role="alert">{explain(trouble)}</p>
    {@render children?.()}
    <a class="button primary" href={HOME}>{common.home}</a>
  {:else}
    <h1 class="soft">{common.loading}</h1>
  {/if}
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    min-height: 100dvh;
    padding: 1rem;
    text-align: center;
  }
</style>
