<!-- The ways out of a step: back to the path at any time, and on once it has been gone through. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';

  const play = usePlay();
  const onward = $derived(play.lessonOffers('next_question')[0] ?? play.lessonOffers('finish')[0]);
</script>

{#if play.leads}
  <button
    class="pill round"
    aria-label={t.path}
    data-unscanned
    onclick={() => play.learn({ type: 'go', place: 'path' })}
  >
    <Picture name="world-map" />
  </button>
{/if}
{#if onward}
  <button class="pill go" onclick={() => play.learn(onward)}>{t.next}<Mark name="next" /></button>
{/if}

<style>
  .go {
    box-shadow: var(--halo);
    animation: fabrique-pop 0.4s;
  }
</style>
