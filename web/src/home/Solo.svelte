<!-- One tap to a game against computers. -->
<script lang="ts">
  import { explain } from '../i18n/problems';
  import { SOLO } from '../route.svelte';
  import { remember } from '../storage';
  import { t as tellers } from '../tellers/messages';
  import { t } from './messages';
  import { SoloTable, STRENGTHS } from './solo-table.svelte';

  /** As it is typed above. */
  const { name }: { name: string } = $props();

  const solo = new SoloTable();
</script>

<div class="row">
  <select class="field" aria-label={t.strength} bind:value={solo.strength}>
    {#each STRENGTHS as strength (strength)}<option value={strength}>
        {tellers.strengths[strength]}
      </option>{/each}
  </select>
  <button class="button" title={t.soloPitch} onclick={() => solo.open(name)}>{t.playSolo}</button>
  <a class="link" href={SOLO} onclick={() => remember('name', name.trim())}>{t.challenges}</a>
</div>
{#if solo.task.trouble}<p class="trouble" role="alert">{explain(solo.task.trouble)}</p>{/if}

<style>
  .row {
    gap: 0.4rem;
  }

  .row > select.field {
    flex: 0 1 auto;
    width: auto;
  }

  .button {
    white-space: nowrap;
  }

  .link {
    flex: none;
  }
</style>
