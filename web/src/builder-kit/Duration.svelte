<script lang="ts">
  import type { BuilderRules } from '../protocol';
  import { duration } from './duration';
  import { t } from './messages';
  import Picture from './Picture.svelte';

  const { rules, boards }: { rules: BuilderRules; boards: number } = $props();

  const minutes = $derived(duration(rules, boards));
</script>

{#if minutes}
  <p>
    <Picture name="hourglass-not-done" size={28} />
    <span><b>{t.lasts(minutes.whole, boards)}</b> {t.firstStory(minutes.gathering)}</span>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 10px;
    align-items: center;
  }
</style>
