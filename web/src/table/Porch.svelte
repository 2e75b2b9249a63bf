<!-- The page of a device that is not at the table yet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { common } from '../i18n/messages';
  import { HOME } from '../route.svelte';
  import Hero from '../ui/Hero.svelte';

  const { children, links }: { children: Snippet; links?: Snippet } = $props();
</script>

<main class="stack">
  <Hero />
  <section class="panel stack">{@render children()}</section>
  <nav class="row">
    {@render links?.()}
    <a class="link" href={HOME}>{common.home}</a>
    <LanguageSwitch />
  </nav>
</main>

<style>
  main {
    justify-content: center;
    max-width: 28rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1rem;
  }

  nav {
    flex-wrap: wrap;
    gap: 0 1.4rem;
    justify-content: center;
  }
</style>
