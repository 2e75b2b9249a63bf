<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { common } from '../i18n/messages';
  import { HOME } from '../route.svelte';
  import Glyph from '../ui/Glyph.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<main class="stack">
  <nav class="row">
    <a class="link" href={HOME}><Glyph name="back" />{common.home}</a>
    <LanguageSwitch />
  </nav>
  <h1>{title}</h1>
  {@render children()}
</main>

<style>
  main {
    max-width: 46rem;
    margin: auto;
    padding: 0.3rem 1rem 3rem;
  }

  nav {
    justify-content: space-between;
  }

  h1 {
    color: var(--accent);
    font-size: 2.4rem;
  }
</style>
