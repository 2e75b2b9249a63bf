<script lang="ts">
  import { common } from '../i18n/messages';
  import Lazy from '../ui/Lazy.svelte';
  import Credits from './Credits.svelte';
  import TaleRules from '../tale/rulebook/TaleRules.svelte';
  import Frame from './Frame.svelte';

  const { page, builder }: { page: 'rules' | 'credits'; builder: boolean } = $props();
</script>

<Frame title={common[page]}>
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
</Frame>
