<script lang="ts">
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { common } from '../i18n/messages';
  import { HOME } from '../route.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Credits from './Credits.svelte';
  import TaleRules from '../tale/rulebook/TaleRules.svelte';

  const { page, builder }: { page: 'rules' | 'credits'; builder: boolean } = $props();
</script>

<main class="stack">
  <nav class="row">
    <a class="link" href={HOME}><Glyph name="back" />{common.home}</a>
    <LanguageSwitch />
  </nav>
  <h1>{common[page]}</h1>
  {#if page === 'rules'}
    <div class="row even">
      <a class={['button', { primary: !builder }]} aria-current={!builder} href="#/rules">Le Conte</a>
      <a class={['button', { primary: builder }]} aria-current={builder} href="#/rules/fabrique">
        La Fabrique
      </a>
    </div>
    {#if builder}
      <Lazy load={() => import('../builder/rulebook/RulesPage.svelte')} props={{}} />
    {:else}
      <TaleRules />
    {/if}
  {:else}
    <Credits />
  {/if}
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
