<!-- The frame of the shelf's pages. -->
<script lang="ts">
  import './shelf.css';
  import type { Snippet } from 'svelte';
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import Glyph from '../ui/Glyph.svelte';

  const { back, href, children }: { back: string; href: string; children: Snippet } = $props();
</script>

<main class="stack">
  <nav class="row">
    <a class="link" {href}><Glyph name="back" />{back}</a>
    <LanguageSwitch />
  </nav>
  {@render children()}
</main>

<style>
  main {
    gap: 1rem;
    max-width: 62rem;
    margin: auto;
    padding: 0.3rem 1rem 3rem;
  }

  nav {
    justify-content: space-between;
    margin-bottom: -0.6rem;
  }
</style>
