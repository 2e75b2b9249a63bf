<!-- Recordings that nobody has corrected yet. Each leads back to its table, where its story can be written. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t as game } from '../../builder-kit/messages';
  import type { Recording } from '../../listening/recordings';
  import { tablePath } from '../../route.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { day } from '../dates';
  import { useFollowUp } from '../follow-up.svelte';
  import { t } from '../messages';
  import { recordingsOf } from './recordings';

  const { names }: { names: string[] } = $props();
  const id = $props.id();

  const DAY = 24 * 60 * 60 * 1000;
  const followUp = useFollowUp();
  let waiting: Recording[] = $state.raw([]);

  onMount(async () => {
    // The table of an older one may be gone.
    const since = Date.now() - (followUp.view?.keep_days ?? 0) * DAY;
    waiting = (await recordingsOf(names)).filter(({ date }) => date > since);
  });
</script>

{#if waiting.length > 0}
  <section class="leaf stack" aria-labelledby={id}>
    <h2 {id}>{t.drafts}</h2>
    <p class="hint">{t.draftsHow}</p>
    <div class="row">
      {#each waiting as recording (recording.id)}
        <a class="pill" href={tablePath(recording.table)}>
          <Glyph name="microphone" />{game.draftOf(recording.name)}, {day(recording.date)}
        </a>
      {/each}
    </div>
  </section>
{/if}
