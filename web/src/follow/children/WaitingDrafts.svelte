<!-- Recordings that nobody has corrected yet. Each leads back to its table, where its story can be written. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t as game } from '../../builder-kit/messages';
  import { isDeleted, type Recording, storedRecordings } from '../../listening/recordings';
  import { tablePath } from '../../route.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { day } from '../dates';
  import { t } from '../messages';

  const { names }: { names: string[] } = $props();
  const id = $props.id();

  let stored: Recording[] = $state.raw([]);
  const waiting = $derived(
    stored.filter((recording) => names.includes(recording.name) && !isDeleted(recording)),
  );

  onMount(async () => (stored = await storedRecordings().catch(() => [])));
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
