<script lang="ts">
  import type { Hand } from '../../protocol';
  import { t } from '../messages';
  import { hints } from './hints.svelte';

  const { hand }: { hand: Hand } = $props();

  const lesson = $derived(hints.due(hand));
</script>

<div role="status">
  {#if lesson}
    <aside class="row">
      <p>{t.hints[lesson]}</p>
      <button class="link" onclick={() => hints.learn(lesson)}>{t.understood}</button>
    </aside>
  {/if}
</div>

<style>
  aside {
    width: min(100%, 40rem);
    margin: 0 auto;
    padding: 0 0.6rem;
    border: 1px dashed var(--accent);
    border-radius: 0.6rem;
    background: var(--panel);
    font-size: 0.86rem;
    line-height: 1.1;
  }

  p {
    flex: 1;
    padding: 0.2rem 0;
  }

  .link {
    min-height: 2.5rem;
  }
</style>
