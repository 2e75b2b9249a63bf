<!-- Two stories to read and to hear. They start as the first and the latest that have words or a voice. -->
<script lang="ts">
  import type { ProgressRow } from '../../protocol';
  import Excerpt from './Excerpt.svelte';
  import { t } from './messages';
  import StorySelect from './StorySelect.svelte';

  const { stories }: { stories: ProgressRow[] } = $props();

  const kept = $derived(
    stories.filter(({ counts, voices, manner }) => counts.words > 0 || voices > 0 || manner.pointed),
  );
  const chosen: { then?: string; now?: string } = $state({});
</script>

{#if kept.length > 1}
  <section class="leaf stack">
    <h2>{t.thenAndNow}</h2>
    <div class="pair">
      {#each ['then', 'now'] as const as side (side)}
        {const row = $derived(
          stories.find(({ id }) => id === chosen[side]) ?? kept.at(side === 'then' ? 0 : -1),
        )}
        <div class="stack">
          <StorySelect label={t[side]} {stories} value={row?.id} onchange={(id) => (chosen[side] = id)} />
          {#key row}
            {#if row}<Excerpt {row} />{/if}
          {/key}
        </div>
      {/each}
    </div>
  </section>
{/if}

<style>
  .pair > .stack {
    align-content: start;
  }
</style>
