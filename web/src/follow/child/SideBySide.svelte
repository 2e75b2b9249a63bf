<script lang="ts">
  import type { ProgressRow } from '../../protocol';
  import Excerpt from './Excerpt.svelte';
  import { t } from './messages';

  const { stories }: { stories: ProgressRow[] } = $props();

  const written = $derived(stories.filter(({ counts }) => counts.words > 0));
  const [first, latest] = $derived([written[0], written.at(-1)]);
</script>

{#if first && latest && first !== latest}
  <section class="leaf stack">
    <h2>{t.thenAndNow}</h2>
    <div class="pair">
      <Excerpt title={t.first} row={first} />
      <Excerpt title={t.latest} row={latest} />
    </div>
  </section>
{/if}
