<!-- What became of a request: that it is under way, or why it failed. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import type { Trouble } from '../i18n/problems';
  import { FOLLOW } from '../route.svelte';
  import { faultsOf } from './api';
  import { lostShelf, refused } from './keys';
  import { t } from './messages';
  import { SHELF } from './paths';
  import { explainShelf } from './problems';
  import SecureStep from './SecureStep.svelte';

  const { task }: { task: { busy?: boolean; trouble?: Trouble } } = $props();

  const { trouble } = $derived(task);
  let leaving = $state(false);
  const faults = $derived(faultsOf(trouble));
</script>

{#if trouble}
  <div role="alert">
    <p class="trouble">{explainShelf(trouble)}</p>
    {#if refused({ trouble }, 'no_shelf') && lostShelf()}<a class="link" href={SHELF}>{t.reopen}</a>{/if}
    {#if refused({ trouble }, 'locked') && location.hash !== FOLLOW}<a class="link" href={FOLLOW}>
        {t.openFollowUp}
      </a>{/if}
    {#if trouble.code === 'needs_https'}<button class="link" type="button" onclick={() => (leaving = true)}>
        {t.goThere}
      </button>{/if}
    {#if leaving}<SecureStep purpose="shelf" onclose={() => (leaving = false)} />{/if}
    {#if faults.length > 0}
      <ul>
        {#each faults as fault (fault)}<li>{fault.words[locale.lang]}</li>{/each}
      </ul>
    {/if}
  </div>
{:else if task.busy}
  <p class="soft" role="status">{t.working}</p>
{/if}

<style>
  ul {
    margin-top: 0.4rem;
    padding-left: 1.2rem;
  }

  li + li {
    margin-top: 0.3rem;
  }

  /* A quick answer should not make the page jump. */
  .soft {
    animation: late 0.4s step-end;
  }

  @keyframes late {
    from {
      position: absolute;
      opacity: 0;
    }
  }
</style>
