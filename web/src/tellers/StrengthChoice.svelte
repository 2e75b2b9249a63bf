<script lang="ts">
  import type { Strength } from '../protocol';
  import { t } from './messages';

  const { chosen, choose }: { chosen: Strength; choose: (strength: Strength) => void } = $props();

  const STRENGTHS = ['gentle', 'lively', 'sharp'] as const;
</script>

<div class="row even" role="group" aria-label={t.strength}>
  {#each STRENGTHS as strength (strength)}
    <button class="button" aria-pressed={strength === chosen} onclick={() => choose(strength)}>
      {t.strengths[strength]}
    </button>
  {/each}
</div>

<style>
  .button {
    padding-inline: 0.2rem;
    font-size: 0.92rem;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
</style>
